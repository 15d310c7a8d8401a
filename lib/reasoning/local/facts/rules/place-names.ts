import { ancestorsOf, synsetsOf } from '../../language/wordnet';
import { isNameLike } from '../grammar/nouns';
import { after, lowerOf, phrase } from '../grammar/phrases';
import type { Word } from '../grammar/tokens';
import { bare, soleItem, type Item } from '../values';
import { anyOf, COUNTRIES, hasSense, oneOf } from '../grammar/vocabulary';
import { asName } from '../wording';

const IN = phrase('in');

/** What people move to and are on, without going anywhere. */
export const PLATFORM = oneOf(
  anyOf(`linux ubuntu debian fedora arch windows mac macos macbook ios android iphone chrome firefox
  safari postgres(?:ql)? mysql sqlite mongodb python java(?:script)? typescript rust go node react vue
  aws azure gcp github gitlab jira slack notion vim neovim emacs docker kubernetes`),
);

const TOWN = oneOf('city town village');
/** Towns too, but far more often what a product or a subscription moves to. */
const RARELY_TOWN = oneOf('mobile enterprise independence');

/** Whether WordNet knows a town by this name, whatever else the word means: "bath", "reading". */
export function isTown(lower: string): boolean {
  return (
    !RARELY_TOWN.test(lower) &&
    synsetsOf(lower).some(
      (synset) =>
        synset.pointers.some(({ symbol }) => symbol === '@i') &&
        ancestorsOf(synset).some(({ words }) => words.some((word) => TOWN.test(word))),
    )
  );
}

export function isPlaceName(words: readonly Word[]): boolean {
  const name = bare(words);
  if (name.length === 0 || name.length > 4 || /^(?:an?|my|our)$/.test(words[0]!.lower))
    return false;
  if (PLATFORM.test(name[0]!.lower)) return false;
  const last = name.at(-1)!;
  const isListed =
    hasSense(name.map(({ lower }) => lower).join('_'), 'noun.location') && name.length > 1;
  const isTwoPart =
    /^(?:new|san|los|las|cape|hong|buenos|tel|rio|st|south|north)$/.test(name[0]!.lower) &&
    name.length > 1 &&
    words[0] === name[0];
  // "The bath" is no town.
  if (name.length === words.length && isTown(lowerOf(name))) return true;
  return (
    COUNTRIES.has(lowerOf(name)) || isListed || isTwoPart || isNameLike(last) || name[0]!.isName
  );
}

/** The named place in "Porto", "Portland, Oregon" or "a flat in Porto". */
export function placeIn(words: readonly Word[]): Item | null {
  const item = soleItem(words);
  if (!item) return null;
  if (!isPlaceName(item.head)) {
    const inner = after(item.tail, IN);
    return inner && placeIn(inner);
  }
  const [comma, ...region] = words.slice(item.head.length);
  const isRegion =
    comma?.lower === ',' &&
    region.length <= 2 &&
    region.some(
      ({ lower, text }) =>
        COUNTRIES.has(lower) || hasSense(lower, 'noun.location') || /^[A-Z]{2}$/.test(text),
    );
  return { head: asName(item.head), tail: isRegion ? [comma, ...asName(region)] : item.tail };
}
