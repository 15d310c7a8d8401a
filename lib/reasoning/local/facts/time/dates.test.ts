import { afterEach, describe, expect, it, vi } from 'vitest';
import { extract, message } from '@/test/support/extraction';

afterEach(() => vi.unstubAllEnvs());

describe.each(['UTC', 'Pacific/Kiritimati', 'America/Los_Angeles'])('on a server in %s', (zone) => {
  it.each([
    ['yesterday', '2024-03-01T09:00:00Z', '29 February 2024', '2024-02-29T00:00:00Z'],
    ['today', '2025-12-31T21:30:00-08:00', '31 December 2025', '2025-12-31T00:00:00-08:00'],
    ['today', '2025-03-09T00:10:00.000+13:00', '9 March 2025', '2025-03-09T00:00:00+13:00'],
    ['2 days ago', '2025-03-10T02:30:00-08:00', '8 March 2025', '2025-03-08T00:00:00-08:00'],
  ])('resolves "%s" said at %s', async (word, at, day, validFrom) => {
    vi.stubEnv('TZ', zone);
    expect(await extract([message(`The roof was patched ${word}`, { at })])).toMatchObject([
      { content: `The roof was patched on ${day}.`, validFrom, validTo: null },
    ]);
  });
});

it.each([
  ['I sold a painting on Friday', 'Mira sold a painting on Friday 9 May 2025.'],
  ['I have an exam on Monday', 'Mira has an exam on Monday 19 May 2025.'],
  ['The retro has moved to Monday', 'The retro is on Monday 19 May 2025.'],
  ['Last week I won a race', 'Mira won a race in the week of 5 May 2025.'],
  ['I visited Kyoto in June', 'Mira visited Kyoto in June 2024.'],
  ["I'm flying to Oslo in March", 'Mira is flying to Oslo in March 2026.'],
  ['I graduated two years ago', 'Mira graduated in 2023.'],
  ["I've lived in Rome for six years", 'Mira lives in Rome (since 2019).'],
  ['The fair is from 3 to 5 June', 'The fair is from 3 June 2025 to 5 June 2025.'],
  ['my bday is tomorrow', "Mira's birthday is on 15 May."],
  ['The choir meets on Tuesday', 'The choir meets on Tuesday.'],
])('%s', async (text, content) => {
  expect(await extract(text)).toMatchObject([{ content }]);
});

it('ends a plan with its day, and a habit when it was given up', async () => {
  expect(
    await extract("I'm flying to Oslo tomorrow. I stopped using Magnet yesterday."),
  ).toMatchObject([
    { type: 'assertion', validFrom: null, validTo: '2025-05-16T00:00:00+02:00' },
    { type: 'retraction', content: 'Mira uses Magnet.', validTo: '2025-05-13T00:00:00+02:00' },
  ]);
});
