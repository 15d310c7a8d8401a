import { reply, stepsOf } from '../scope-steps';
import type { Step } from '../step';

const tom = stepsOf('assistant', { id: 'tom', name: 'Tom' });

export const TOM: Step[] = [
  tom.talk([44, '21:00'], 'Introductions', [
    'I live in Leeds and I work as a physics teacher. Keep answers short.',
    reply('Will do, Tom.'),
    'My daughter is called Ellie. Ellie is 9. I have a dog called Biscuit.',
    'I play the cello.',
    'I play the violin.',
  ]),
  tom.talk([35, '20:30'], 'The orchestra', [
    'The orchestra rehearses on Mondays.',
    'I play the double bass when the orchestra is short of people.',
    'The orchestra is doing Elgar for the next concert, with a cello solo for me.',
    'Biscuit howls whenever I practise the cello.',
    reply('Everyone is a critic. Good luck with the concert.'),
  ]),
  tom.talk([24, '18:15'], 'A telescope', [
    'I bought a second-hand telescope for the astronomy club at school.',
    'The astronomy club saw the rings of Saturn through the telescope.',
    'Ellie wants to join the astronomy club, and she wants her own telescope.',
    reply('Binoculars first. A telescope can wait for her birthday.'),
    "I'm vegetarian.",
  ]),
  tom.talk([11, '19:45'], 'Moving house', [
    'I live in York now.',
    'The new kitchen has no worktop and a leaking tap.',
    'I am tiling the kitchen myself, one wall each weekend.',
    'The kitchen should be finished before the concert.',
    'I sold forty tickets for the concert in the staff room.',
    reply('A full house, then. Do the tap before the kitchen tiles.'),
  ]),
  ...tom.ask([33, 19, 5], 'When does the orchestra rehearse?', 'helpful'),
  ...tom.ask([17, 8], 'What did the astronomy club see?', 'helpful'),
  tom.add([30, '8:00'], { kind: 'fact', content: 'Ellie has a swimming lesson on Saturdays.' }),
  tom.add([6, '8:00'], { kind: 'fact', content: 'Ellie has her swimming lesson on Saturdays.' }),
  ...tom.chat([2, '20:10'], 'A quick check', ['Where do I live?', 'How old is Ellie?']),
];
