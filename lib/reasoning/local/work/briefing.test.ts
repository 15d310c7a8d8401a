import { expect, it } from 'vitest';
import type { Desk } from '../../working';
import { writeBriefing } from './briefing';

it('links to the artifact that holds what it leaves out', () => {
  const desk: Desk = {
    agent: { name: 'Buyer', role: '', persona: '' },
    goal: 'Bake',
    task: { title: 'Gather', description: null },
    pointers: [],
    pieceCount: 0,
    artifacts: [{ name: 'flour.md', task: 'Flour', taskKey: '1) rye', chars: 40, partial: false }],
    memories: [],
    history: [],
    contextTokens: 8_000,
    stopping: false,
  };
  const result = '# Flour\n\n- Rye [1]\n- Spelt [2]\n- Wheat [3]';
  expect(writeBriefing(desk, [{ tool: 'read_artifact', argument: 'flour.md', result }])).toContain(
    '2 more in [flour.md](#artifacts-of-1%29%20rye).',
  );
});

it('gives each quotation its date and speaker, the newest first', () => {
  const desk: Desk = {
    agent: { name: 'Buyer', role: '', persona: '' },
    goal: 'Bake',
    task: { title: 'Flour', description: null },
    pointers: [],
    pieceCount: 0,
    artifacts: [],
    memories: [
      {
        number: 1,
        kind: 'episode',
        date: '2026-03-02',
        from: 'Jo',
        text: 'The flour price is 50.',
      },
      { number: 2, kind: 'fact', date: '2026-05-14', text: 'The flour price is 62.' },
    ],
    history: [],
    contextTokens: 8_000,
    stopping: false,
  };
  const result = desk.memories.map(({ number, text }) => `[${number}] ${text}`).join('\n');
  const briefing = writeBriefing(desk, [{ tool: 'recall', argument: 'flour price', result }]);
  expect(briefing.split('\n').slice(-2)).toEqual([
    '- *14 May 2026, fact:* The flour price is 62. [2]',
    '- *2 Mar 2026, Jo:* The flour price is 50. [1]',
  ]);
});

it('cites a procedure by its title, though only its steps bear on the task', () => {
  const title = 'How to open the shop';
  const text = `When you need to open the shop\n${title}\n1. Check the flour price`;
  const desk: Desk = {
    agent: { name: 'Buyer', role: '', persona: '' },
    goal: 'Bake',
    task: { title: 'Flour', description: null },
    pointers: [],
    pieceCount: 0,
    artifacts: [],
    memories: [{ number: 1, kind: 'procedure', date: '2026-05-14', title, text }],
    history: [],
    contextTokens: 8_000,
    stopping: false,
  };
  const call = { tool: 'recall', argument: 'flour price', result: `[1] ${title}` } as const;
  expect(writeBriefing(desk, [call])).toContain(`procedure:* ${title} [1]`);
});
