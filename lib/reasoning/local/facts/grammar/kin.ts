import type { Word } from './tokens';
import { oneOf } from './vocabulary';

export interface Kin {
  /** The attribute under which the author has them. */
  attribute: string;
  pronoun: 'he' | 'she' | null;
  /** Whether "my …" means the same one every time. */
  isDefinite: boolean;
}

const KINDS = Object.entries({
  partner: 'wife husband partner spouse girlfriend boyfriend fianc[eé]e?',
  mother: 'mother mum mom mama mam',
  father: 'father dad papa',
  sister: 'sister',
  brother: 'brother',
  daughter: 'daughter',
  son: 'son',
  children: 'child kid baby toddler twin boy girl youngest eldest oldest',
  relative: `aunt uncle cousin niece nephew grand(?:mother|father|ma|pa|dad|son|daughter|child|parent)
    granny nan parent sibling step\\w+(?:er|son|mum|mom|dad) \\w+-in-law`,
  friend: 'friend buddy pal bestie',
  manager: 'manager boss supervisor',
  colleague: 'colleague co-?worker teammate co-?founder assistant intern',
  'lives with': 'roommate flatmate housemate',
  knows: `neighbou?r doctor gp dentist therapist teacher tutor coach mentor landlord landlady lawyer
    accountant vet trainer advis[eo]r ex client`,
  pet: `pet dog puppy pup cat kitten rabbit bunny hamster parrot budgie bird horse pony turtle tortoise
    snake lizard gecko ferret goldfish fish rat pig chicken hen goat beagle labrador lab retriever
    poodle terrier greyhound collie spaniel husky pug corgi dachshund bulldog chihuahua tabby`,
}).map(([attribute, nouns]) => ({ attribute, nouns: oneOf(nouns) }));

const SHE =
  /wife|girl|fianc[eé]e|mother|mum|mom|mam|sister|daughter|aunt|niece|grandma|granny|nan|lady/;
const HE = /husband|boy|father|dad|papa|brother|son|uncle|nephew|grandpa/;
const ONE_OF_MANY = oneOf(
  'friend buddy pal colleague co-?worker teammate cousin neighbou?r client kid child',
);

/** What kind of person or pet a noun names, in the singular or the plural. */
export function kinOf({ lower }: Pick<Word, 'lower'>): Kin | null {
  const noun = lower
    .replace(/'s$/, '')
    .replace(/ren$/, '')
    .replace(/ies$/, 'y')
    .replace(/(?<!s)s$/, '');
  const kind = KINDS.find(({ nouns }) => nouns.test(noun) || nouns.test(lower));
  if (!kind) return null;
  const pronoun = SHE.test(noun) ? 'she' : HE.test(noun) ? 'he' : null;
  return { attribute: kind.attribute, pronoun, isDefinite: !ONE_OF_MANY.test(noun) };
}
