import type { Step } from '../step';
import { CONVERSATIONS, maya } from './maya-conversations';

/** Strength fades by active days, so she asks something on most days. */
const QUESTIONS: Step[] = [
  maya.ask(
    [53, 49, 43, 39, 34, 29, 26, 22, 19, 17, 13, 11, 9, 7, 5, 3, 1],
    'How is my marathon training going?',
    'helpful',
  ),
  maya.ask([50, 44, 32, 19, 15, 10, 7, 4], 'How do I make better sourdough bread?', 'helpful'),
  maya.ask([38, 33, 30, 27, 23, 20, 16, 14, 10, 6, 2], 'What helps with my knee pain?', 'helpful'),
  maya.ask([42, 35, 28, 16, 8, 3], 'Where are we with the exhibition and the grant?', 'helpful'),
  maya.ask([21, 17, 12, 7, 4, 2], 'What is arranged for the wedding in Lisbon?', 'helpful'),
  maya.ask([25, 13, 5], 'What is growing in the greenhouse?', 'helpful'),
  maya.ask([55, 41, 20, 6], 'What food do I like, and what am I allergic to?', 'helpful'),
  maya.ask([52, 24, 9], 'Where do I live and work?', 'helpful'),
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
      'Day 1: the overnight ferry from Plymouth. Day 2: Santander, and the train to Lisbon. Day 3: Belém and the maritime museum. Day 4: the wedding, in the garden at four. Day 5: Sintra with Anika. The hotel is in Alfama, and check-in closes at ten.',
    tags: ['travel'],
  }),
  maya.correct([19, '10:00'], 'Where does Maya keep her passport?', {
    content: "Maya's passport is in the fire safe.",
    value: 'fire safe',
    reason: 'Maya looked: it was never in the desk.',
  }),
  maya.add([20, '9:00'], { kind: 'fact', content: 'The hotel serves breakfast.' }),
  maya.add([3, '9:00'], { kind: 'fact', content: 'The hotel does not serve breakfast.' }),
  ...maya.chat([1, '19:00'], 'Catching up', [
    'What is the exhibition budget?',
    'My neighbour is called Ruth.',
    'Forget that I drive a Skoda.',
    'My running club meets on Thursdays now.',
    'What should I do when my knee hurts?',
  ]),
];
