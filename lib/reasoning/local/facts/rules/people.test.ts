import { describe, expect, it } from 'vitest';
import { extract, factsOf, known, MIRA } from '@/test/support/extraction';

it.each([
  'I live in Hamburg',
  'I moved to Hamburg',
  'im based in hamburg now',
  'just moved from berlin to hamburg!!',
  'Mira lives in Hamburg.',
  'Lives in Hamburg',
  'As I said, I live in a flat in Hamburg',
  'remember that I live in Hamburg',
])('reads "%s" as a home', async (text) => {
  expect(await extract(text)).toMatchObject([
    {
      subject: MIRA.subject,
      attribute: 'lives in',
      value: 'Hamburg',
      content: 'Mira lives in Hamburg.',
      oneValued: true,
      important: true,
    },
  ]);
});

it.each([
  ["I'm 34", ['me | age = 34']],
  ["I'm Canadian", ['me | nationality + Canadian']],
  ["I'm a runner", ['me | is + runner']],
  ["I'm also a translator", ['me | job + translator']],
  ['I work at Acme as a designer', ['me | works at = Acme', 'me | job = designer']],
  ['I study law at Leiden', ['me | studies + law', 'me | studies at = Leiden']],
  ['I live in a small flat', ['me | home + small flat']],
  ['I have a cat called Miso and a dog called Rex', ['me | pet + Miso', 'me | pet + Rex']],
  ['I have a dog. His name is Rex. He is 3.', ['me | pet + Rex', 'Rex | age = 3']],
  ['Rex is 3. Rex is a beagle.', ['Rex | age = 3', 'Rex | is + beagle']],
  ['Dariusz is my boss', ['me | manager = Dariusz']],
  ['My wife is Dutch', ["Mira's wife | nationality + Dutch"]],
  ['My friend lives in Rome', ["Mira's friend | lives in + Rome"]],
  ['I have a peanut allergy', ['me | allergy + peanuts']],
  ['went vegan', ['me | diet = vegan']],
  ['I take metformin', ['me | medication + metformin']],
  ['I dont eat pork or beef', ['me | eats not pork', 'me | eats not beef']],
  ['I never drink coffee after 3pm', ['me | drinks not coffee after 3pm']],
  ["I don't like olives", ['me | dislikes + olives']],
  ['my fav color is teal', ['me | favourite colour = teal']],
  ['I volunteer at the food bank', ['me | volunteers at + food bank']],
  ['I want to open a bakery', ['me | goal + open a bakery']],
  ['We host on Hetzner', ['me | hosts on + Hetzner']],
  ['I love baking bread and cakes', ['me | likes + baking bread and cakes']],
  ['I love going to this park', []],
  ["I'm working on a big project", []],
  ['My girlfriend, Toby and I are tired', []],
  ['My sister, Mia, is a vet', ['me | sister + Mia', 'Mia | job = vet']],
  ['I bought a kayak', ['me | event + bought a kayak']],
])('%s', async (text, facts) => {
  expect(await factsOf(text)).toEqual(facts);
});

describe('standing instructions', () => {
  it.each([
    ['keep answers short', ['me | answer length = short']],
    ["I don't like long answers", ['me | answer length = short']],
    ['Call me Sam', ['me | goes by = Sam']],
    ['always use metric', ['me | units = metric']],
    ['From now on, reply in Spanish', ['me | answer language = Spanish']],
    ['Never use bullet points.', ['me | prefers answers + Never use bullet points']],
    ['Give me a short answer', []],
    ['Call me back later', []],
    ['Never give up!', []],
    ['I want to return JSON responses', []],
  ])('%s', async (text, facts) => {
    expect(await factsOf(text)).toEqual(facts);
  });
});

describe('with facts that are known', () => {
  const facts = [
    known(MIRA.subject, 'lives in', 'Berlin', 'Mira lives in Berlin.'),
    known(MIRA.subject, 'works at', 'Acme', 'Mira works at Acme.'),
    known(MIRA.subject, 'drives', 'red Skoda', 'Mira drives a red Skoda.'),
    known(MIRA.subject, 'uses', 'Magnet', 'Mira uses Magnet.'),
  ];

  it.each([
    ["Actually it's Hamburg, not Berlin", ['me | lives in = Hamburg']],
    ["It's Hamburg, not Bremen", []],
    ['I stopped using Magnet', ['me | uses ended Magnet']],
    ["I don't use Magnet anymore", ['me | uses ended Magnet']],
    ['I no longer live in Berlin', ['me | lives in ended Berlin']],
    ['I used to play rugby', ['me | plays ended rugby']],
    ['I quit Acme', ['me | works at ended Acme']],
    ['I quit my job', ['me | works at ended Acme', 'me | event + quit their job']],
    ['I sold my car', ['me | drives ended red Skoda', 'me | event + sold their car']],
    ['I left Berlin', []],
    ['I moved from Magnet to Shram', ['me | uses ended Magnet', 'me | uses + Shram']],
  ])('%s', async (text, expected) => {
    expect(await factsOf(text, { known: facts })).toEqual(expected);
  });

  it.each([
    ['I live in Germany', 'Berlin'],
    ['I work at a hospital', 'Acme'],
  ])('doubts rather than replaces for "%s"', async (text, id) => {
    expect(await extract(text, { known: facts })).toMatchObject([
      { oneValued: false, contradicts: [id] },
    ]);
  });
});
