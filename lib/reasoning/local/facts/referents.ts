import { authorOf, kinAt, namedBy } from './mentions';
import { headOf, isNumber } from './grammar/nouns';
import { lowerOf, phrase, textOf, without } from './grammar/phrases';
import type { Referent, Scene } from './scene';
import { isPlural } from './grammar/subject-end';
import type { Word } from './grammar/tokens';
import { isUsuallyName, oneOf, verbOf } from './grammar/vocabulary';

const NOT_IN_SUBJECT =
  oneOf(`i me you your he she it they them this that these those there here what
  who which when how all some any no every each both either another other such many most more few
  one nothing something everything anything nobody everyone everybody someone an? his her their its
  my our and or with like about , : ;`);
const NEW = phrase('^(?:new|current)(?= )');

/** The one whom "he" or "she" can only mean. */
function antecedent(pronoun: string, { cast, earlierCast }: Scene): Referent | null {
  if (pronoun === 'who') return cast.at(-1) ?? null;
  const fitting = (cast.length > 0 ? cast : earlierCast).filter(
    (each) => !each?.isPlural && (each?.kin?.pronoun ?? pronoun) === pronoun,
  );
  return new Set(fitting.map((each) => each?.subject)).size === 1 ? (fitting.at(-1) ?? null) : null;
}

/** "Taking breaks helps" and "In short is" have no thing for a subject. */
function canStandBare(words: readonly Word[]): boolean {
  const { lower, pos } = words[0]!;
  if (lower === 'a' || /^(?:ADP|SCONJ|ADV|AUX|INTJ)$/.test(pos)) return false;
  return verbOf(lower)?.form !== 'ing' || words.length === 1 || words.some(isNumber);
}

function thing(
  words: readonly Word[],
  owner: Referent | null,
  hasArticle: boolean,
): Referent | null {
  const own = without(words, NEW);
  const isOdd = ({ lower, isName }: Word, i: number): boolean =>
    lower === 'to' ? !own[i + 1]?.isName : NOT_IN_SUBJECT.test(lower) && !isName && lower !== 'a';
  if (own.length === 0 || own.some(isOdd)) return null;
  if (!owner && !hasArticle && !canStandBare(own)) return null;

  const [first, ...others] = own as [Word, ...Word[]];
  const noun = textOf([first.isName ? first : { ...first, text: first.lower }, ...others]);
  const subject = owner ? `${owner.name}'s ${noun}` : noun;
  return {
    kind: 'thing',
    subject,
    name: hasArticle ? `the ${noun}` : subject,
    isPlural: isPlural(headOf(own)!),
    words: own,
    determiner: owner ? 'my' : hasArticle ? 'the' : null,
    alias: owner?.kind === 'author' ? noun : undefined,
  };
}

/** Null when it is unsure whom the words mean. */
export function referentOf(words: readonly Word[], scene: Scene): Referent | null {
  const lower = lowerOf(words);
  const first = words[0]?.lower ?? '';
  if (
    /^(?:i|we|(?:the )?user)$|^(?:me and .+|.+ and i)$/.test(lower) ||
    lower === scene.author.name.toLowerCase()
  ) {
    return authorOf(scene);
  }
  if (/^(?:he|she|who)$/.test(lower)) return antecedent(lower, scene);

  const ownName = `${scene.author.name.toLowerCase()}'s `;
  if (lower.startsWith(ownName)) {
    const my = { ...words[0]!, lower: 'my', isName: false };
    return referentOf([my, ...words.slice(ownName.split(' ').length - 1)], scene);
  }
  const kin = kinAt(words, scene);
  if (kin && kin.length >= words.length) return kin.referent;
  if (/^(?:my|our)$/.test(first)) return thing(words.slice(1), authorOf(scene), false);
  const unowned = (found: Referent | null): Referent | null =>
    found && { ...found, alias: `${scene.author.name}'s ${found.subject}` };
  if (first === 'the') return unowned(thing(words.slice(1), null, true));
  const isKnown = scene.beliefs.about(lower).some(({ subject }) => /^\p{Lu}/u.test(subject));
  const isName = words.every(
    (word) =>
      !isNumber(word) &&
      !word.lower.endsWith("'s") &&
      (word.isName || isKnown || isUsuallyName(word.lower)),
  );
  return isName ? namedBy(words, scene) : unowned(thing(words, null, false));
}

/** The owner of "her name" or "my wife's birthday", and the words for what is owned. */
export function ownerOf(words: readonly Word[], scene: Scene): [Referent, Word[]] | null {
  const first = words[0]?.lower ?? '';
  const mark = words.findLastIndex(({ lower }) => lower.endsWith("'s"));
  let owner: Referent | null = null;
  if (mark >= 0) {
    const { text, lower } = words[mark]!;
    owner = referentOf(
      [
        ...words.slice(0, mark),
        { ...words[mark]!, text: text.slice(0, -2), lower: lower.slice(0, -2) },
      ],
      scene,
    );
  } else if (/^(?:my|our)$/.test(first)) owner = authorOf(scene);
  else if (/^(?:his|her)$/.test(first)) owner = antecedent(first === 'his' ? 'he' : 'she', scene);
  const owned = words.slice(Math.max(mark, 0) + 1);
  return owner && owned.length > 0 ? [owner, owned] : null;
}
