import { describe, expect, it } from 'vitest';
import { extract, factsOf, known, MIRA } from '@/test/support/extraction';

/** The facts of the last message, when those of the others are known. */
async function factsAfter(...texts: string[]) {
  const claims = await Promise.all(texts.slice(0, -1).map((text) => extract(text)));
  const facts = claims
    .flat()
    .flatMap((each) =>
      each.type === 'assertion'
        ? known(each.subject, each.attribute, each.value, each.content)
        : [],
    );
  return factsOf(texts.at(-1)!, { known: facts });
}

describe('towns that are also words', () => {
  it.each([
    ['we moved to york last week!', 'York'],
    ['i moved to bath', 'Bath'],
    ['i moved to brighton', 'Brighton'],
    ['i just moved to reading', 'Reading'],
    ['i live in cork', 'Cork'],
  ])('"%s" names a home', async (text, town) => {
    expect(await factsOf(text)).toEqual([`me | lives in = ${town}`]);
  });

  it.each([
    'i moved to management',
    'i moved to the bath',
    'we moved to Linear',
    'we moved to mobile',
    'i moved from podcasts to reading',
  ])('"%s" names none', async (text) => {
    expect(await factsOf(text)).toEqual([]);
  });
});

describe('arrangements', () => {
  const MEETING = 'I have a meeting with Dana on Monday at 10';
  const ENDED = 'me | plan ended a meeting with Dana at 10 on Monday 19 May 2025';

  it.each([
    'the meeting with Dana is cancelled',
    'the meeting has been called off',
    'meeting with dana is off',
    "I'm not going to the meeting any more",
    'I had to cancel the meeting',
    'cancelled the meeting',
  ])('"%s" ends the plan', async (text) => {
    expect(await factsAfter(MEETING, text)).toEqual([ENDED]);
  });

  it.each([
    'the meeting is not cancelled',
    'is the meeting cancelled?',
    'maybe the meeting is cancelled',
    'the meeting with Tom is cancelled',
    'the meeting on Friday is cancelled',
    'Dana is off',
    'cancel the meeting',
  ])('"%s" leaves it', async (text) => {
    expect(await factsAfter(MEETING, text)).not.toContain(ENDED);
  });

  it('ends neither of two that fit, nor what comes round again', async () => {
    const other = 'I have a meeting with Tom on Friday';
    expect(await factsAfter(MEETING, other, 'the meeting is cancelled')).toEqual([
      'meeting | is + cancelled',
    ]);
    const choir = await factsAfter('The choir meets on Tuesdays', 'choir is cancelled');
    expect(choir.join()).not.toContain('ended');
  });

  it("ends a thing's date", async () => {
    expect(await factsAfter('The wedding is on 3 June', 'we called off the wedding')).toEqual([
      'wedding | date ended 3 June 2025',
    ]);
  });

  it('reads a diary entry and moves it, but takes no order for one', async () => {
    expect(
      await factsAfter('dentist appointment next tuesday at 3pm', 'dentist got moved to friday'),
    ).toEqual([
      'me | plan ended a dentist appointment at 3pm on Tuesday 20 May 2025',
      'me | plan + a dentist appointment at 3pm on Friday 16 May 2025',
    ]);
    expect(await factsOf('book dentist appointment tomorrow')).toEqual([]);
  });
});

describe('changes', () => {
  it('ends a diet only on a change, and else doubts it', async () => {
    expect(await factsAfter("I'm vegetarian", 'i eat meat again now')).toEqual([
      'me | diet ended vegetarian',
      'me | eats + meat',
    ]);
    expect(await factsAfter("I'm pescatarian", 'i eat fish now')).toEqual(['me | eats + fish']);
    const vegan = known(MIRA.subject, 'diet', 'vegan', 'Mira is vegan.');
    expect(await extract('I eat fish', { known: [vegan] })).toMatchObject([
      { contradicts: [vegan.id] },
    ]);
  });

  it('corrects without a comma', async () => {
    expect(await factsAfter('Ella is 7', 'oops Ella is 8 not 7')).toEqual(['Ella | age = 8']);
  });

  it.each([
    ['Marcus and I broke up', 'broke up with'],
    ['we split up', 'broke up with'],
    ['me and marcus got divorced', 'divorced'],
  ])('"%s" ends the partner', async (text, verb) => {
    expect(await factsAfter('My husband is Marcus', text)).toEqual([
      'me | partner ended Marcus',
      `me | event + ${verb} Marcus`,
    ]);
  });

  it.each([
    'we split up the work',
    'I got divorced in 2019',
    'my ex and I broke up',
    'Tom and I broke up',
  ])('"%s" is not about the partner', async (text) => {
    expect((await factsAfter('My husband is Marcus', text)).join()).not.toContain('Marcus');
  });

  it('replaces a town with a town, and not with a garden', async () => {
    const first = 'The wedding is in Lisbon';
    expect(await factsAfter(first, 'The wedding will be in a garden')).toEqual([
      'wedding | location + garden',
    ]);
    expect(await factsAfter(first, 'The wedding will be in Porto')).toEqual([
      'wedding | location = Porto',
    ]);
  });

  it('ends a count that is now another', async () => {
    expect(
      await factsAfter(
        'The assembly line builds 30 bikes a week',
        'The assembly line now builds 38 bikes a week',
      ),
    ).toEqual([
      'assembly line | builds ended 30 bikes a week',
      'assembly line | builds + 38 bikes a week',
    ]);
  });
});

it('reads both halves of a casual list', async () => {
  expect(await factsOf('love thai food, cant stand coriander tho')).toEqual([
    'me | likes + thai food',
    'me | dislikes + coriander',
  ]);
  expect(await factsOf('sold the skoda, got a kia niro')).toContain('me | drives + Kia Niro');
  expect(await factsOf('got an uber')).toEqual([]);
});
