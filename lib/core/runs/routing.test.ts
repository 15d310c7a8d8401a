import { expect, it } from 'vitest';
import { chooseAgent, readChoice, readRecord } from './routing';

const contender = (name: string, memories: number) => ({
  ...readRecord(''),
  id: name,
  name,
  memories,
  expertise: memories / 2,
});

it('reads a choice back apart from its reasons', () => {
  const [buyer, fitter] = [contender('Buyer (EU)', 1), contender('Fitter', 0)];
  expect(readChoice(chooseAgent([fitter, buyer])!.why)).toEqual({
    choice: 'Routed to Buyer (EU)',
    reasons:
      'Fit 0.60: 1 memory on it, free. Chosen over Fitter (fit 0.10: no memories on it, free).',
  });
  expect(readChoice(chooseAgent([buyer])!.why)?.reasons).toBe('Fit 0.60: 1 memory on it, free.');
  expect(readChoice('Routed to Buyer, who fits best.')).toBeNull();
});
