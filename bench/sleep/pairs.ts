/** Two sentences, said a round apart. Written and labelled by a model. */
export type Pair = [first: string, second: string];

/** Each six are a denial, two new values, an opposite, a change of taste, and one that needs thought. */
export const CONFLICTING: Pair[] = [
  ['The library lends laptops.', 'The library does not lend laptops.'],
  ['Marta lives in Ghent.', 'Marta lives in Utrecht.'],
  ['The lift carries 8 people.', 'The lift carries 12 people.'],
  ['The cellar is dry.', 'The cellar is wet.'],
  ['Jonas likes olives.', 'Jonas hates olives.'],
  ['Priya is an only child.', 'Priya has two brothers.'],

  ['The hostel allows dogs.', "The hostel doesn't allow dogs."],
  ['Felix works at Brightwell.', 'Felix works at Norland.'],
  ['The pool opens at 7.', 'The pool opens at 9.'],
  ['The car park is free.', 'The car park is expensive.'],
  ['Ruth enjoys camping.', "Ruth can't stand camping."],
  ['Omar never drinks alcohol.', 'Omar drinks wine every evening.'],

  ['The scanner supports colour.', 'The scanner no longer supports colour.'],
  ['The spare key is in the shed.', 'The spare key is in the garage.'],
  ['Lena is 34 years old.', 'Lena is 41 years old.'],
  ['The wiki is public.', 'The wiki is private.'],
  ['Tariq loves opera.', 'Tariq dislikes opera.'],
  ['The museum is shut on Mondays.', 'The museum is open every day.'],

  ['Ingrid eats fish.', 'Ingrid never eats fish.'],
  ['The book club meets on Tuesdays.', 'The book club meets on Fridays.'],
  ['The rent is 900 euros.', 'The rent is 1100 euros.'],
  ['The tank is full.', 'The tank is empty.'],
  ['Hugo likes early flights.', 'Hugo does not like early flights.'],
  ['Nadia cannot swim.', 'Nadia swims across the lake each morning.'],
];

/** They look alike, and both hold. */
export const COMPATIBLE: Pair[] = [
  ['Locker 4 holds 20 kg.', 'Locker 9 holds 35 kg.'],
  ['The kiosk sells stamps.', 'The kiosk sells maps.'],
  ['Vera speaks Polish.', 'Vera speaks Czech.'],
  ['The front door is locked.', 'The back door is unlocked.'],

  ['Emil likes pears.', 'Emil does not like plums.'],
  ['The clinic opens at 8.', 'The clinic closes at 5.'],
  ['Sana lives in Leeds.', 'Sana lives in north Leeds.'],
  ['Boris ran 5 km on Monday.', 'Boris ran 8 km on Thursday.'],

  ['The old boiler is noisy.', 'The new boiler is quiet.'],
  ['Greta has a cat.', 'Greta has a tortoise.'],
  ['The tram takes prams.', 'The tram does not take bicycles.'],
  ['Yusuf is tall.', 'Yusuf is patient.'],

  ['Valve V-2 is open.', 'Valve V-3 is closed.'],
  ['Clara works at Halden.', "Clara's brother works at Mossly."],
  ['The attic is cold in winter.', 'The attic is hot in summer.'],
  ['Pavel plays chess.', 'Pavel plays the oboe.'],
];
