import type { DemoAgent } from '@/lib/core/schemas/demo';
import type { Part } from '../step';

function askedBy(user: string | null, texts: string[]): DemoAgent['questions'] {
  return texts.map((text) => ({ user, text }));
}

/** What Chat suggests. The demo's test asks each of them, and checks the answer. */
export const QUESTIONS: Record<Part, DemoAgent['questions']> = {
  assistant: [
    ...askedBy('maya', [
      'What do you know about me?',
      'What was the exhibition budget before?',
      'How do I bake sourdough bread?',
      'Where is my passport?',
      'Where are you unsure?',
    ]),
    ...askedBy('tom', [
      'What do you know about me?',
      'Where did I live before?',
      'When does the orchestra rehearse?',
    ]),
  ],
  buyer: askedBy(null, [
    'What is the battery price?',
    'How do I clear a container through customs?',
    'What causes warranty claims?',
    'Where are you unsure?',
  ]),
  planner: askedBy(null, [
    'What is our bottleneck?',
    'What is the weekly target?',
    'How do I pack a bike for delivery?',
  ]),
  engineer: askedBy(null, [
    'How do I roll back a release?',
    'What causes outages?',
    'What is the hosting budget?',
  ]),
};
