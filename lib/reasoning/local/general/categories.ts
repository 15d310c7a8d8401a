import { setImmediate } from 'node:timers/promises';
import pluralize from 'pluralize';
import type { Meanings } from '../learn/meanings';
import { CATALOGUE } from '@/lib/core/categories/catalogue';
import { kindsOf, type Category } from './kinds';
import type { Listed } from '@/lib/core/categories/listed';

/** A doubtful meaning counts only where the value's vector is this near to the category's name. */
const PLAUSIBLE = 0.38;

/** How near an unknown name must be to a listed category's members to be taken for one. */
const GUESSED = 0.38;

const LEADING = /^(?:to )?(?:\w+ing|to \w+) (?:(?:in|with|to|on) )?/i;
const DETERMINER = /^(?:the|an?|my|his|her|their|our|some) /i;
const TRAILING = / (?:for|with|because|in|on|at|from|that|which|when|if|over|a lot|very)\b.*/i;

/** What a value may name, the fullest first: "playing the bass guitar at home" ends in "guitar". */
function namesIn(value: string): string[] {
  const phrases = [value, value.replace(LEADING, '')].map((phrase) =>
    phrase.replace(DETERMINER, '').replace(TRAILING, ''),
  );
  const words = phrases[1]?.split(' ') ?? [];
  const endings = words.length > 3 ? [] : words.map((_, i) => words.slice(i).join(' '));
  const owner = /^(\p{Lu}\S*)'s /u.exec(value)?.slice(1) ?? [];
  return [
    ...new Set(
      [...phrases, ...owner, ...endings].flatMap((name) => [name, pluralize.singular(name)]),
    ),
  ];
}

function isListedIn({ members }: Listed, name: string): boolean {
  return members.includes(name) || members.includes(name.toLowerCase());
}

function categoryOfListed({ name, gloss, rival, members }: Listed): Category {
  return { name, gloss, rival, breadth: members.length, isListed: true };
}

const GUESSABLE = CATALOGUE.filter(({ isClosed }) => !isClosed);

function describe({ name, members }: Listed): string {
  return `${name}: ${members.slice(0, 10).join(', ')}`;
}

/** Value → the categories that it falls in: by the catalogue, by WordNet, or else by likeness. */
export async function categorise(
  values: readonly string[],
  meanings: Meanings,
): Promise<Map<string, Category[]>> {
  const found = new Map<string, Category[]>();
  for (const value of new Set(values)) {
    const names = namesIn(value);
    const listed = CATALOGUE.filter((each) => names.some((name) => isListedIn(each, name)));
    const kinds = kindsOf(names);
    await meanings.learn([value, ...kinds.map(({ category }) => category.name)]);
    const plausible = kinds.filter(
      ({ category, isSure }) =>
        isSure || meanings.likeness(meanings.of(value), meanings.of(category.name)) >= PLAUSIBLE,
    );
    const isUnknownName = listed.length === 0 && /^\p{Lu}/u.test(value);
    const categories = [
      ...(isUnknownName ? await guess(value, meanings) : listed).map(categoryOfListed),
      ...plausible.map(({ category }) => category),
    ];
    found.set(
      value,
      categories.filter((each, i) => categories.findIndex((c) => c.name === each.name) === i),
    );
    await setImmediate();
  }
  return found;
}

async function guess(value: string, meanings: Meanings): Promise<Listed[]> {
  await meanings.learn(GUESSABLE.map(describe));
  const [nearest] = GUESSABLE.map((listed) => ({
    listed,
    likeness: meanings.likeness(meanings.of(value), meanings.of(describe(listed))),
  })).sort((one, other) => other.likeness - one.likeness);
  // "Italian" is near to "Italian food" for its spelling alone.
  const isMember = nearest && nearest.likeness >= GUESSED && !nearest.listed.name.includes(value);
  return isMember ? [nearest.listed] : [];
}

/** Whether the value is the category itself, as in "dislikes citrus fruit". */
export function namesCategory(value: string, name: string): boolean {
  return pluralize(value.replace(DETERMINER, '')).toLowerCase() === pluralize(name).toLowerCase();
}
