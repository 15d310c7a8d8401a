import { describe, expect, it } from 'vitest';
import { extract, factsOf, known, message, MIRA } from '@/test/support/extraction';

const pet = (kind: string, name: string) =>
  known(MIRA.subject, 'pet', name, `Mira has a ${kind} named ${name}.`);

describe('a corrected name', () => {
  const pets = [pet('dog', 'Biscuit'), pet('cat', 'Miso')];

  it.each([
    'Actually, my dog is called Waffle.',
    'No, my dog is called Waffle.',
    'Sorry, I meant my dog is called Waffle.',
    "Actually my dog's name is Waffle",
  ])('"%s" ends the one of its kind', async (text) => {
    expect(await factsOf(text, { known: pets })).toEqual([
      'me | pet ended Biscuit',
      'me | pet + Waffle',
    ]);
  });

  it.each([
    'My dog is called Waffle.',
    'My dog is called Waffle, and he actually likes baths.',
    'I also have a dog called Waffle',
    'Actually, I have another dog, Waffle',
    'Actually, I also have a dog called Waffle',
    'Actually, my new dog is called Waffle.',
    'Actually, my rabbit is called Waffle.',
    'Actually, my dog is called Biscuit.',
  ])('"%s" ends nothing', async (text) => {
    const earlier = [message('My dog is called Biscuit.')];
    expect((await factsOf(text, { known: pets, earlier })).join()).not.toContain('ended');
  });

  it('ends none of several', async () => {
    const dogs = [...pets, pet('dog', 'Rex')];
    expect(await factsOf('Actually, my dog is called Waffle.', { known: dogs })).toEqual([
      'me | pet + Waffle',
    ]);
  });
});

describe('a correction where values add up', () => {
  const chess = known(MIRA.subject, 'plays', 'chess', 'Mira plays chess.');
  const said = message('I play chess.');

  it('ends what was just said', async () => {
    expect(await factsOf('No, I play tennis.', { known: [chess], earlier: [said] })).toEqual([
      'me | plays ended chess',
      'me | plays + tennis',
    ]);
  });

  it('leaves what was said long ago, or before a question', async () => {
    const asked = message('Do you play golf?', { role: 'assistant', author: null });
    for (const earlier of [[], [said, asked]]) {
      expect(await factsOf('No, I play tennis.', { known: [chess], earlier })).toEqual([
        'me | plays + tennis',
      ]);
    }
  });

  it('leaves health to a person', async () => {
    const nuts = known(MIRA.subject, 'allergy', 'walnuts', 'Mira is allergic to walnuts.');
    const context = { known: [nuts], earlier: [message('I am allergic to walnuts.')] };
    expect(await extract('Actually, I am allergic to peanuts.', context)).toMatchObject([
      { type: 'assertion', value: 'peanuts', contradicts: [nuts.id] },
    ]);
  });
});
