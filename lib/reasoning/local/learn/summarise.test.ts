import { expect, test } from 'vitest';
import type { Evidence } from '../../consolidation';
import { summarise } from './summarise';

function said(speaker: string, at: string, text: string): Evidence {
  return { id: at, kind: 'episode', role: 'user', conversation: at.slice(0, 7), speaker, at, text };
}

test("a summary says who, how often and when, in the speakers' own days, and quotes a statement", () => {
  const evidence = [
    said(
      'Tom',
      '2025-11-02T10:00:00Z',
      'How is your beekeeping going these days, after all that rain?',
    ),
    said('Ines', '2025-11-03T10:00:00Z', 'Oh, hello. I took up beekeeping for the orchard.'),
    said('Ines', '2025-12-31T21:30:00-08:00', 'Beekeeping again.'),
  ];
  expect(summarise('beekeeping', evidence, 3)).toMatchObject({
    label: 'Beekeeping',
    summary:
      'Ines said: “I took up beekeeping for the orchard.” Ines and Tom talked about the subject in 3 messages across 2 conversations, from 2 November 2025 to 31 December 2025.',
  });
});
