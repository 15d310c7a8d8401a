import { expect, test } from 'vitest';
import { newState } from '@/lib/core/memory-state';
import type { Evidence } from '../../consolidation';
import { wordGeneralisation } from '../general/word-generalisation';
import { statementOf, type Voice } from './voice';

const AT = '2026-03-02T09:00:00Z';
const VOICE: Voice = {
  address: '',
  brief: false,
  bullets: false,
  isUser: () => true,
  tell: (content) => content,
};

const claim = { who: 'Maya', attribute: 'likes', isNegated: false };
const { summary } = wordGeneralisation({
  ...claim,
  category: { name: 'Asian food', gloss: 'cuisine to cook', breadth: 20, isListed: true },
  examples: ['ramen', 'sushi (salmon)', 'pho'].map((value) => {
    const from: Evidence = {
      id: value,
      kind: 'fact',
      text: value,
      speaker: null,
      role: null,
      at: AT,
      conversation: null,
    };
    return { ...claim, from, value, isOneValued: false, condition: null };
  }),
  counterexamples: [],
});

function tell(reasoner?: 'local'): string {
  const state = { ...newState('concept', { content: summary }, new Date(AT)), reasoner };
  return statementOf(
    { number: 1, id: 'a', state, text: summary, outdated: false, reason: 'recalled' },
    VOICE,
  );
}

test('a generalisation keeps its gloss for recall, and is told as a plain sentence', () => {
  expect(summary).toContain('cuisine to cook');
  expect(tell('local')).toBe('Maya likes Asian food, going by ramen, sushi (salmon) and pho. [1]');
});

test('what a person wrote is told as it stands', () => {
  expect(tell()).toBe(`${summary} [1]`);
});
