import { reply, stepsOf } from '../scope-steps';
import type { Step } from '../step';

const maya = stepsOf('assistant', 'maya');

const CONVERSATIONS: Step[] = [
  maya.talk([56, '8:10'], 'Introductions', [
    'Hello! I live in Bristol and I work at the Harbour Museum as a curator.',
    reply('Lovely to meet you, Maya. Is there anything I should always keep in mind?'),
    "I'm allergic to walnuts. I have a cat called Miso. My sister is called Anika.",
    reply('Noted: no walnuts, ever.'),
    'The boiler engineer is coming tomorrow, so I have to wait in all morning.',
    'I borrowed a ladder from the neighbours.',
  ]),
  maya.talk([54, '19:20'], 'Starting to run', [
    "I signed up for a marathon! I've never run further than 10k.",
    reply('Four runs a week is plenty for a first marathon. Keep two of them easy.'),
    'My running club meets on Tuesdays.',
    'I want to finish the marathon in under five hours.',
    'I was the slowest at running club, and nobody minded.',
    reply('Slow is right for now. The running club will keep you honest through the winter.'),
  ]),
  maya.talk([51, '10:05'], 'A first loaf', [
    'A friend gave me some sourdough starter and I have no idea what to do with it.',
    reply('Feed the sourdough starter equal weights of flour and water, and keep it warm.'),
    'I keep the sourdough starter in the airing cupboard.',
    'I baked a small batch first to see if the oven gets hot enough.',
    'The sourdough starter doubles overnight on rye flour.',
    reply('Rye flour suits a sourdough starter. Once it doubles, it is ready to bake with.'),
  ]),
  maya.talk([48, '13:30'], 'The new exhibition', [
    "I'm curating an exhibition about shipwrecks. It's the biggest thing I've done.",
    'The exhibition budget is 40,000 pounds.',
    'The exhibition depends on a grant, and the grant application is twelve pages long.',
    'Dariusz is my manager. He wants to read the grant application before it goes out.',
    reply(
      'Then send Dariusz the grant application a week early. What is the exhibition built around?',
    ),
    'Shipwrecks of the Bristol Channel, and the people who survived them.',
  ]),
  maya.talk([45, '18:40'], 'Dinner ideas', [
    'I love ramen. What can I make in twenty minutes?',
    reply('Miso broth, noodles, a soft egg and whatever greens you have.'),
    'I really like sushi too, but never at home.',
    reply('Sushi is better left to the professionals.'),
    'Miso stole the egg off the counter. That cat has no shame.',
    'Running club was all hills this week, so I am starving.',
  ]),
  maya.talk([40, '7:50'], 'A sore knee', [
    'I have had knee pain since the long run at the weekend.',
    reply('Rest it for a few days. If the knee pain is still there next week, see a physio.'),
    'Hill sprints cause knee pain every time, now that I think about it.',
    'I do hill sprints with the running club, and I hate missing them.',
    reply('Leave out the hill sprints for now. The marathon needs distance more than speed.'),
  ]),
  maya.talk([37, '20:15'], "Anika's news", [
    'Anika is engaged! The wedding is in Lisbon.',
    "I'm giving a speech at the wedding, and I want to say part of it in Portuguese.",
    "I'm learning Portuguese. I tried a trial lesson first, because I wasn't sure about the teacher.",
    'I have never been to Lisbon. I prefer trains to flying.',
    reply('Congratulations to Anika! You can reach Lisbon by train in two days.'),
    'The wedding will be in a garden, with a hundred guests.',
  ]),
  maya.talk([34, '17:10'], 'At the physio', [
    'The physio says the knee pain comes from weak hips. No hill sprints for a month.',
    'My physio is called Noor.',
    'When my knee hurts after a run:\n1. Ice it for ten minutes\n2. Do three sets of glute bridges\n3. Swap the next run for a swim\n4. Call the physio if it lasts three days',
    'Swimming keeps me fit for the marathon without hurting.',
    reply('Swimming twice a week will hold your fitness while the knee pain settles.'),
    'The physio also wants me in new running shoes.',
  ]),
  maya.talk([31, '12:20'], 'Budget meeting', [
    'The exhibition budget is now 32,000 pounds. The grant came in smaller than we hoped.',
    'The centrepiece of the exhibition is a bronze bell from a shipwreck off Lundy.',
    'Divers brought up four hundred objects from that shipwreck.',
    reply('A smaller grant hurts, but one good shipwreck can carry an exhibition.'),
    'I got an allotment at last, after two years on the waiting list!',
  ]),
  maya.talk([26, '11:00'], 'The allotment', [
    'The allotment has a small greenhouse with two broken panes.',
    'I grow tomatoes in the greenhouse. I grow kale and leeks outside.',
    'Slugs ate half the kale on the allotment in one night.',
    "I wasn't sure about copper tape for the slugs, so I tried a test patch first.",
    reply('Slugs hate copper tape only while it is clean. Check the kale after rain.'),
    'Damp weather brings on slugs, and it has rained all week.',
    'The greenhouse is part of the allotment, so the committee has to approve new glass.',
  ]),
  maya.talk([22, '19:30'], 'Planning Lisbon', [
    'I booked a guesthouse in Lisbon for the week of the wedding.',
    'I take the sleeper train to Madrid, and a day train on to Lisbon.',
    reply('Book the sleeper train early. The cabins go first.'),
    'My Portuguese is good enough to order coffee now. The speech is another matter.',
    'I keep my passport in the desk.',
    'I love pad thai, so I found a Thai place near the guesthouse.',
  ]),
  maya.talk([18, '9:40'], 'Better bread', [
    'Best sourdough loaf yet! Baking it in a cast iron pot made all the difference.',
    'To bake a sourdough loaf:\n1. Feed the starter the night before\n2. Mix 500 g flour with 350 g water\n3. Fold the dough four times\n4. Prove it overnight in the fridge\n5. Bake it for 45 minutes at 240 degrees',
    'A fifth of rye flour gives the loaf a much better crust.',
    'The mill sells rye flour by the sack.',
    reply('That sourdough loaf sounds worth the wait. Keep the rye flour somewhere cool.'),
  ]),
  maya.talk([15, '18:00'], 'Running again', [
    'Ran 18k with no knee pain at all. Thank goodness for the physio.',
    'I go swimming on Fridays now, and I have come to like it.',
    'Ten more weeks of training until the marathon.',
    'The slugs have found the greenhouse. The tomatoes are fine so far.',
    reply('Good news on the knee. Keep the swimming, and move the tomatoes onto a shelf.'),
    'Swimming has even fixed my sleep.',
  ]),
  maya.talk([9, '14:10'], 'A sponsor', [
    'A shipping firm is sponsoring us. The exhibition budget is now 45,000 pounds.',
    'That pays for a proper case for the bronze bell.',
    'The bronze bell weighs 90 kg, so the floor needs checking.',
    'I wrote the first draft of the wedding speech. Anika must not see it.',
    reply('Your secret is safe. Read the speech aloud to your Portuguese teacher.'),
    'The wedding speech runs to four minutes, and I cry at the second.',
  ]),
  maya.talk([4, '16:45'], 'Odds and ends', [
    'Picked the first tomatoes from the greenhouse, and took a bag to the running club.',
    'Miso has to go to the vet for her jabs.',
    'The cat knows, somehow, and is hiding in the airing cupboard.',
    reply('Leave the cat carrier out for a few days, with a treat inside.'),
    'The guesthouse in Lisbon confirmed a room with a balcony.',
    'I practise Portuguese on the bus every morning.',
  ]),
  // No sleep has read this one, so "Sleep now" has something to learn.
  maya.talk({ minutes: -12 }, 'Something new', [
    'I joined a pottery class with Anika.',
    'The pottery class is in an old chapel, and it is freezing.',
    'My first bowl from the pottery class looks like a hat.',
  ]),
];

/** Strength fades by active days, so she asks something on most days. */
const QUESTIONS: Step[] = [
  maya.ask([53, 49, 43, 39, 29, 17, 11, 1], 'How is my marathon training going?', 'helpful'),
  maya.ask([50, 44, 32, 19, 10, 4], 'How do I look after the sourdough starter?', 'helpful'),
  maya.ask([38, 33, 30, 23, 14], 'What helps with my knee pain?', 'helpful'),
  maya.ask([42, 35, 28, 16, 8, 3], 'Where are we with the exhibition and the grant?', 'helpful'),
  maya.ask([21, 12, 7, 2], 'What is arranged for the wedding in Lisbon?', 'helpful'),
  maya.ask([25, 13, 5], 'What is growing in the greenhouse?', 'helpful'),
  maya.ask([55, 41, 20, 6], 'What food do I like, and what am I allergic to?', 'helpful'),
  maya.ask([52, 24, 9], 'Where do I work?', 'helpful'),
  maya.ask([47, 27, 15], 'What is my cat called?', 'helpful'),
  maya.ask([46, 36, 18], 'Who is my sister?', 'helpful'),
].flat();

export const MAYA: Step[] = [
  ...CONVERSATIONS,
  ...QUESTIONS,
  maya.add([21, '8:30'], {
    kind: 'note',
    title: 'Lisbon itinerary',
    content:
      'Day 1: train to Paris, then the sleeper south. Day 2: Madrid, and the day train to Lisbon. Day 3: Belém and the maritime museum. Day 4: the wedding, in the garden at four. Day 5: Sintra with Anika. The guesthouse is in Alfama, and check-in closes at ten.',
    tags: ['travel'],
  }),
  maya.correct([19, '10:00'], 'Where does Maya keep her passport?', {
    content: "Maya's passport is in the fire safe.",
    value: 'fire safe',
    reason: 'Maya looked: it was never in the desk.',
  }),
  maya.add([20, '9:00'], { kind: 'fact', content: 'The sleeper train takes bicycles.' }),
  maya.add([3, '9:00'], { kind: 'fact', content: 'The sleeper train does not take bicycles.' }),
  ...maya.chat([1, '19:00'], 'Catching up', [
    'What is the exhibition budget?',
    'I drive a red Skoda.',
    'Forget that I drive a Skoda.',
    'My running club meets on Thursdays now.',
    'What should I do when my knee hurts?',
  ]),
];
