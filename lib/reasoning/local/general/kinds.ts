import { LRUCache } from 'lru-cache';
import pluralize from 'pluralize';
import { zipfOf } from '../language/lexicon';
import { ancestorsOf, breadthOf, synsetsOf, type Synset } from '../language/wordnet';

export interface Category {
  /** In the plural, as it follows "likes". It also identifies the category. */
  name: string;
  gloss: string;
  /** How many members it has. */
  breadth: number;
  /** From the catalogue, as against WordNet. */
  isListed: boolean;
  rival?: string;
}

const COMMON_MEANINGS = 2;

/** A category with more kinds than this, such as "device", says nothing about anyone. */
const TOO_BROAD = 1_600;

/** WordNet's fields of animals, artifacts, food, places, nature and plants. */
const [FOODS, PLANTS] = [13, 20];
const TANGIBLE_FIELDS = [5, 6, FOODS, 15, 17, PLANTS];

/** Those of acts, sciences, speech and people, where almost any three words share a category. */
const ABSTRACT_FIELDS = [4, 9, 10, 18];

/** Its names for groupings that no speaker would use. */
const BOOKISH = new RegExp(
  `^(${`diversion creation nutriment foodstuff produce food course region municipality facility
  structure equipment implement covering container commodity conveyance product work representation
  communication message motion carnivore placental canine feline ware instrument machine mechanism
  seat center drug aid belief [A-Z]\\w+`.replace(/\s+/g, '|')})$|` +
    '\\b(area|district|goods|division|unit|activity|action|point|part|organ|structure|of .*)$',
);

const MASS_NOUN =
  /(food|fruit|cheese|coffee|tea|wine|beer|music|equipment|ware|wear|alcohol|meat|furniture|clothing|dancing|fiction|jewelry)$/;

const FAMILIAR_ZIPF = 2;

/** "Citrus fruit" says more than its synonym "citrus". */
function nameOf({ words, field }: Synset): string | undefined {
  const [first = ''] = words;
  const name = words.find((word) => word.startsWith(`${first} `)) ?? first;
  const isFamiliar = name.split(/[ -]/).every((part) => zipfOf(part.toLowerCase()) > FAMILIAR_ZIPF);
  const isInField = TANGIBLE_FIELDS.includes(field) || ABSTRACT_FIELDS.includes(field);
  // To a botanist, a carrot is a herb.
  const isBotanical = field === PLANTS && /^(herb|root)$/.test(name);
  if (isBotanical || !isFamiliar || !isInField || BOOKISH.test(name)) return undefined;
  return MASS_NOUN.test(name) ? name : pluralize(name.replace(/^edible /, ''));
}

const breadths = new LRUCache<number, number>({ max: 20_000 });

/** What WordNet has the first of these names that it knows as a kind of. `isSure` is false where another sense is as likely. */
export function kindsOf(names: readonly string[]): { category: Category; isSure: boolean }[] {
  const synsets = names.map((name) => synsetsOf(name)).find((found) => found.length > 0);
  return (synsets ?? []).flatMap((synset, rank) =>
    ancestorsOf(synset).flatMap((ancestor) => {
      const name = nameOf(ancestor);
      if (!name) return [];
      const breadth = breadths.get(ancestor.id) ?? breadthOf(ancestor, TOO_BROAD);
      breadths.set(ancestor.id, breadth);
      const isSure =
        synsets?.length === 1 ||
        synset.field === FOODS ||
        (rank === 0 && synset.pointers.some(({ symbol }) => symbol === '@i')) ||
        (rank < COMMON_MEANINGS && TANGIBLE_FIELDS.includes(synset.field));
      const category = { name, gloss: '', breadth, isListed: false };
      return breadth < TOO_BROAD ? [{ category, isSure }] : [];
    }),
  );
}
