import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { extract, factsOf, known, message, MIRA } from '@/test/support/extraction';
import { localExtractor } from './extractor';

const BOT = { subject: 'Bot', name: 'Bot' };

describe('who is heard', () => {
  it('ties one fact to its message, after a system prompt and a ping', async () => {
    const claims = await extract([
      message('I am a pilot. The depot opens at 6am.', { role: 'system' }),
      message('ping'),
      message('Our forklifts charge in bay 6.', { id: 'third' }),
    ]);
    expect(claims).toMatchObject([{ message: 'third', attribute: 'charges in', value: 'bay 6' }]);
  });

  it('takes nothing from tools, a nameless assistant or earlier messages', async () => {
    const text = 'I live in Porto. The choir meets in hall A. Forget my address.';
    const said = [
      message(text, { role: 'tool' }),
      message(text, { role: 'assistant', author: null }),
    ];
    expect(await factsOf(said, { earlier: [message(text)] })).toEqual([]);
  });

  it('takes from a named assistant only what it says of itself', async () => {
    const text = 'Mira lives in Porto. You like tea. Forget the choir. I speak Welsh.';
    const said = [message(text, { role: 'assistant', author: BOT })];
    expect(await factsOf(said)).toEqual(['Bot | speaks + Welsh']);
  });
});

describe('what holds no fact', () => {
  it.each([
    'Thanks, I love it!',
    "I'm so tired today",
    'Do I live in Porto',
    'I live in Porto, right?',
    'If it rains, the choir meets in hall B.',
    'The choir meets in hall B, if it rains.',
    'I wish I had a dog',
    'I might move to Spain',
    'I probably have asthma',
    'I live in Narnia. Just kidding!',
    'Tom says the ferry takes bicycles.',
    'She wrote "Hello. I live in Rome. Bye." on the wall',
    'Proofread this:\nI work at Acme. I live in Rome.',
    'Pretend we are pirates. I own a parrot.',
    '> I live in Rome',
    '```\nI live in Rome\n```',
    'Write a poem about my cat',
    'I use it for that stuff',
    'The colours are so bold!',
    'Dogs are loyal',
    'The function returns a list',
    'I work at the kitchen table',
    "I didn't move to Berlin",
    'Ich wohne in Hamburg und arbeite bei Acme',
    '倉庫の鍵は受付にあります',
  ])('%s', async (text) => {
    expect(await factsOf(text)).toEqual([]);
  });

  it('does not take a wish for a fact', async () => {
    expect(await factsOf('I want to relax and work at Acme')).toEqual([]);
  });
});

describe('splitting', () => {
  it.each([
    ['I use Magnet and Shram', ['me | uses + Magnet', 'me | uses + Shram']],
    ['I like salt and pepper', ['me | likes + salt and pepper']],
    ['I like walks in Wales and Spain', ['me | likes + walks in Wales and Spain']],
    ['I work at Smith and Jones', ['me | works at = Smith and Jones']],
    ['I love jazz, Tom!', ['me | likes + jazz']],
    ["I'm a nurse and a translator", ['me | job + nurse', 'me | job + translator']],
    ['I have asthma, can I run in the cold?', ['me | condition + asthma']],
  ])('%s', async (text, facts) => {
    expect(await factsOf(text)).toEqual(facts);
  });

  it.each([
    "I'm Ana, I live in Porto and work at Acme",
    'im ana i live in porto i work at acme 🙂',
  ])('%s', async (text) => {
    expect(await factsOf(text)).toEqual([
      'me | name = Ana',
      'me | lives in = Porto',
      'me | works at = Acme',
    ]);
  });
});

describe('subjects', () => {
  it('says who the sister is, and what is said of her', async () => {
    expect(await extract('my sister mia lives in oslo')).toMatchObject([
      { subject: MIRA.subject, attribute: 'sister', content: "Mira's sister is Mia." },
      { subject: 'Mia', attribute: 'lives in', content: 'Mia lives in Oslo.', important: false },
    ]);
  });

  it('resolves a pronoun only when one person fits', async () => {
    const after = (text: string) => factsOf('She works at Acme', { earlier: [message(text)] });
    expect(await after('My sister Mia called my brother.')).toEqual(['Mia | works at = Acme']);
    expect(await after('My sister Mia called my mother.')).toEqual([]);
    expect(await after('I met Tom and his wife.')).toEqual([]);
    expect(await after('Nice weather.')).toEqual([]);
  });

  it('keeps the subjects of known facts', async () => {
    const facts = [
      known(MIRA.subject, 'sister', 'Mia', "Mira's sister is Mia."),
      known("Mira's Choir", 'location', 'hall A', "Mira's choir meets in hall A."),
      known('door code', 'value', '12', 'The door code is 12.'),
    ];
    const text = 'My sister moved to Bergen. The choir meets in hall B. My door code is 34.';
    expect(await factsOf(text, { known: facts })).toEqual([
      'Mia | lives in = Bergen',
      "Mira's Choir | location = hall B",
      'door code | value = 34',
    ]);
  });

  it.each([
    'I live in Porto with my dog',
    'My sister is Mia',
    'my dog is called Rex',
    'I have a peanut allergy',
    'keep your answers short',
    'My favourite colour is teal',
    'I do not eat pork',
    'call me Sam',
  ])('reads its own sentence for "%s" as the same fact', async (text) => {
    const [claim] = await extract(text);
    expect(claim).toMatchObject({ type: 'assertion' });
    expect(await factsOf((claim as { content: string }).content)).toEqual(await factsOf(text));
  });
});

it('stops when it is aborted', async () => {
  const excerpt = { messages: [message('I like tea.')], earlier: [], known: [] };
  await expect(localExtractor.extract(excerpt, AbortSignal.abort())).rejects.toThrow('aborted');
});

it('makes whole claims of any jumble of words', async () => {
  const words = `I my the a we she who is was have not no and , . ? : ; to in at on from for of as
    live moved work like use keep forget quit sold stopped went born called favourite name dog sister
    sister's Mia Porto Acme 3 3pm May Friday yesterday last week ago since allergic nurse code meeting
    always answers me that going want learn been new fan constructor " ( 😀`.split(/\s+/);
  const openings = [
    'I',
    'I am',
    'I have',
    'My',
    'My sister',
    'The meeting',
    'Mia is',
    'Forget',
    '',
  ];
  const jumble = fc.tuple(
    fc.constantFrom(...openings),
    fc.array(fc.constantFrom(...words), { maxLength: 7 }),
  );
  await fc.assert(
    fc.asyncProperty(jumble, async (parts) => {
      for (const claim of await extract(parts.flat().join(' '))) {
        if (claim.type === 'forgetting') continue;
        expect([claim.subject, claim.attribute, claim.value]).not.toContain('');
        expect(claim.content).not.toMatch(/undefined|null|NaN| {2}/);
      }
    }),
    { seed: 1, numRuns: 600 },
  );
});
