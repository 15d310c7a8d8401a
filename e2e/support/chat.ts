import { DAY_MS, MINUTE_MS } from '@/lib/core/durations';

/** Four months of an invented user, Maya, and her assistant, whose lines start with "> ". */
const CONVERSATIONS = {
  'new-year-plans': [
    'I signed up for the Lisbon half marathon in October.',
    '> Good goal. Three runs a week is enough for a half marathon if one of them is a long run.',
    'My long run is on Sundays, along the canal. I am at nine kilometres so far.',
    'I also started Portuguese lessons, because I want to order dinner in Lisbon without pointing.',
    'The Portuguese lessons are on Tuesday evenings with a tutor called Inês.',
    'Peanuts make my throat swell, so I always carry an adrenaline pen.',
    '> Understood. I will leave them out of every recipe I suggest.',
  ],
  sourdough: [
    'My sourdough starter finally doubled overnight.',
    '> Then the sourdough starter is ready. Feed it rye flour the evening before you bake.',
    'I baked with rye flour on Saturday and the loaf came out dense.',
    '> A dense loaf usually needs a longer rise. Mix the rye flour with some wheat, and use a Dutch oven.',
    'I borrowed a Dutch oven from my sister Nora, and the crust is so much better.',
    'I keep the sourdough starter in the fridge during the week, and bake one loaf in the Dutch oven on Saturdays.',
  ],
  allotment: [
    'We got the allotment! It has two raised beds and a small greenhouse.',
    '> Start tomatoes in the greenhouse, and put lettuce and beans in the raised beds.',
    'Slugs ate all the lettuce in the raised beds within a week.',
    '> Copper tape keeps slugs off, and so does watering the allotment in the morning.',
    'The tomatoes in the greenhouse are flowering, and the slugs have left them alone.',
    'My sister Nora brings compost to the allotment, and I pay her in tomatoes.',
    'I dug more compost in around the beans.',
    '> Beans need little feeding, so save the compost for the lettuce.',
  ],
  'knee-trouble': [
    'I had knee pain after the long run on Sunday, at about twelve kilometres.',
    '> Knee pain often follows a jump in distance. How old are your running shoes?',
    'My running shoes are two years old. I booked a physiotherapist for Thursday.',
    'The physiotherapist says the knee pain comes from weak hips, and gave me strength exercises.',
    'I bought new running shoes, and I do the strength exercises every morning.',
    '> Keep up the strength exercises, and ask the physiotherapist before you extend the half marathon training.',
  ],
  'billing-project': [
    'At work I am leading the database migration for our billing service.',
    '> What is the deadline for the database migration?',
    'The deadline is the end of June. The billing service cannot be down for more than ten minutes.',
    '> Then rehearse the database migration on a copy, and write a rollback plan first.',
    'Our rollback plan failed in the rehearsal, so my manager moved the deadline by two weeks.',
    'The billing service moved last night, and we never needed the rollback plan.',
  ],
  'spring-check-in': [
    'My half marathon training is in its sixth week, and the long run feels easier.',
    '> Good. The long run is part of half marathon training that you should never rush.',
    'I added interval sessions on the track to my half marathon training.',
    '> Keep the interval sessions two days away from the long run.',
    'The interval sessions leave me sore, so I go swimming on Mondays.',
    '> Swimming is a good way to recover from interval sessions.',
    'I swim twenty lengths now. Swimming is the only sport that spares my knees.',
    'The tomatoes are taller than me, and the greenhouse is getting too hot.',
    '> Open the greenhouse door by day, and water the tomatoes at the roots.',
    'I spent all Saturday weeding the allotment and turning the compost.',
    'The slugs are back at the allotment, this time under the compost heap.',
    'I made pizza dough with the sourdough starter and some rye flour.',
    '> Pizza dough is better after two days in the fridge.',
    'My sister Nora says my pizza dough beats the bakery, and wants the recipe.',
  ],
  'busy-month': [
    'I am on call this week for the billing service, and I slept four hours.',
    '> Night alerts cause poor sleep. Can you hand over the night alerts after midnight?',
    'The night alerts all come from the billing service, mostly from the old database.',
    'The database migration should end the night alerts for good.',
    'Poor sleep causes my migraines, and I had two migraines this week.',
    '> Migraines often follow poor sleep. A fixed bedtime and less coffee may help.',
    'I drink five cups of coffee a day when I am on call.',
    'I cut down to one coffee, and the migraines have stopped.',
    'I do ten minutes of yoga before bed, and it has cured my poor sleep.',
    '> Yoga will also help with the strength exercises.',
    'My yoga teacher showed me a hip stretch that eases the knee pain.',
    'I gave a conference talk about the database migration to sixty people.',
    '> How did the conference talk go?',
    'The conference talk went well. Most questions were about the rollback plan.',
  ],
  'summer-evenings': [
    'I have taken up the guitar again, after ten years.',
    '> What would you like to play on the guitar?',
    'I want to play fado. Inês plays us fado at the end of the Portuguese lessons.',
    '> Fado is a good way to learn the language, and its guitar parts are slow.',
    'I practise the guitar for twenty minutes a day, mostly fado songs.',
    'I found a fado house in Lisbon, a short walk from the hotel.',
    'My choir is singing at the town hall in September.',
    '> Which part do you sing in the choir?',
    'I sing alto. The choir rehearses on Wednesdays, and sometimes I bring the guitar.',
    'I take the sourdough starter to my sister Nora when I travel.',
    'The allotment gave us six kilos of tomatoes, so I made sauce for the pizza dough.',
    'My physiotherapist has cleared me for the half marathon.',
  ],
  'lisbon-trip': [
    'I would rather take the night train to Lisbon than fly.',
    '> The night train gets you as far as Madrid. Book a hotel near the start of the half marathon.',
    'I booked the night train and a quiet hotel in Belém.',
    'My sister Nora is coming too, so I changed the hotel to a twin room.',
    'In my Portuguese lessons we practised buying tickets and checking in.',
    'I managed a long run of sixteen kilometres with no knee pain at all.',
  ],
};

/** Request bodies for the messages route: a conversation every two weeks, the last one yesterday. */
export function chat(user = 'maya') {
  return Object.entries(CONVERSATIONS).map(([conversation, lines], index, all) => {
    const startMs = Date.now() - (1 + 14 * (all.length - 1 - index)) * DAY_MS;
    const messages = lines.map((line, turn) => ({
      ...(line.startsWith('> ')
        ? { role: 'assistant', speaker: 'Assistant', content: line.slice(2) }
        : { role: 'user', speaker: 'Maya', content: line }),
      at: new Date(startMs + turn * MINUTE_MS).toISOString(),
    }));
    return { user, conversation, messages };
  });
}
