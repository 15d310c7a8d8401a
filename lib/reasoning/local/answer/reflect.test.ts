import { expect, test } from 'vitest';
import { newState } from '@/lib/core/memory-state';
import type { Citable } from '../../answering';
import { tellOverview } from './reflect';
import type { Voice } from './voice';

const VOICE: Voice = {
  address: '',
  brief: false,
  bullets: false,
  isUser: () => true,
  namesUser: () => true,
  tell: (content) => content,
};

test('no punctuation follows the citation of a theme', () => {
  const themes = ['Marathon', 'Knee pain'].map((text, i): Citable => ({
    id: text,
    number: i + 1,
    text,
    state: newState('concept', { content: text }, new Date(0)),
    outdated: false,
    reason: 'overview',
  }));
  expect(tellOverview(themes, VOICE).at(-1)).toBe('- Marathon [1]\n- Knee pain [2]');
});
