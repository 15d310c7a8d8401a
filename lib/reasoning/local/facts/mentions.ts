import { articleFor } from './grammar/inflect';
import { kinOf, type Kin } from './grammar/kin';
import { isNameLike } from './grammar/nouns';
import { lowerOf, textOf } from './grammar/phrases';
import { keyOf, type Finding, type Referent, type Scene } from './scene';
import { isPlural } from './grammar/subject-end';
import type { Word } from './grammar/tokens';
import { hasSense, isUsuallyName, oneOf } from './grammar/vocabulary';
import { asName, sentence } from './wording';

const KIN_MODIFIER = oneOf(`best little big older younger elder eldest oldest youngest twin baby new
  old good close dear childhood golden guinea business work line \\S+-year-old`);

export function authorOf({ author }: Scene): Referent {
  return { ...author, kind: 'author', isPlural: false, words: [], determiner: null };
}

export function namedBy(words: readonly Word[], scene: Scene, kin?: Kin): Referent {
  const name = textOf(asName(words));
  const speaker = scene.speakers.find((each) => keyOf(each.name) === keyOf(name));
  if (speaker?.subject === scene.author.subject) return authorOf(scene);
  const person = speaker ?? { subject: name, name };
  return {
    ...person,
    kind: kin ? 'kin' : 'named',
    kin,
    isPlural: false,
    words: [...words],
    determiner: null,
  };
}

/** The name at the start of these words, if there is one. */
export function nameAt(words: readonly Word[], isExpected = false): Word[] {
  const fits = (word: Word, i: number): boolean => {
    if (/\d|day$/.test(word.lower) || !/\p{L}/u.test(word.lower)) return false;
    if (word.isName || (i > 0 && words[0]!.isName)) return word.isName;
    if (isExpected && i === 0) return !/^(?:DET|ADP|PRON|PART|AUX|ADV|CCONJ|SCONJ)$/.test(word.pos);
    return isExpected
      ? isNameLike(word)
      : isUsuallyName(word.lower) && !hasSense(word.lower, 'verb', 'adj');
  };
  const end = words.findIndex((word, i) => i === 4 || !fits(word, i));
  return asName(words.slice(0, end < 0 ? undefined : end));
}

/** "Mira's sister is Mia", "Mira has a dog named Rex". */
export function relation(owner: Referent, role: readonly Word[], kin: Kin, name: string): Finding {
  const noun = lowerOf(role);
  const isTheOne = kin.attribute !== 'pet' && (kin.isDefinite || noun.startsWith('best'));
  const content = isTheOne
    ? sentence(`${owner.name}'s`, noun, 'is', name)
    : sentence(owner.name, 'has', articleFor(noun), noun, 'named', name);
  return { who: owner, attribute: kin.attribute, value: name, content };
}

interface Mention {
  referent: Referent;
  length: number;
  /** Who they are to the author, when the mention says so: "my sister Mia". */
  finding?: Finding;
}

/** "my sister", "our old dog Biscuit". */
export function kinAt(words: readonly Word[], scene: Scene): Mention | null {
  const { author, beliefs } = scene;
  const isOwn =
    /^(?:my|our)$/.test(words[0]?.lower ?? '') || words[0]?.lower === `${keyOf(author.name)}'s`;
  if (!isOwn) return null;
  let end = 1;
  while (
    KIN_MODIFIER.test(words[end]?.lower ?? '') &&
    words[end + 1] &&
    (kinOf(words[end + 1]!) || !kinOf(words[end]!))
  )
    end++;
  const noun = words[end];
  const isAtWork =
    noun?.lower === 'partner' && end > 1 && /^(?:business|work)$/.test(words[end - 1]!.lower);
  const kin =
    noun && !noun.lower.endsWith("'s") ? kinOf(isAtWork ? { lower: 'co-founder' } : noun) : null;
  if (!noun || !kin) return null;

  const role = words.slice(1, ++end).filter(({ lower }) => !/^(?:new|old|good|dear)$/.test(lower));
  const name = isPlural(noun) ? [] : nameAt(words.slice(end));
  if (name.length > 0) {
    const own = name.map((word) => ({ ...word, text: word.text.replace(/'s$/, '') }));
    return {
      referent: namedBy(own, scene, { ...kin, isDefinite: true }),
      length: end + name.length,
      finding: relation(authorOf(scene), role, kin, textOf(own)),
    };
  }

  const names = new Set(
    beliefs
      .about(author.subject)
      .filter((each) => each.attribute === kin.attribute && /^\p{Lu}/u.test(each.value))
      .filter(
        ({ content }) =>
          /^(?:mother|father)$/.test(kin.attribute) || content.includes(` ${lowerOf(role)} `),
      )
      .map(({ value }) => value),
  );
  const known = names.size === 1 && kin.isDefinite ? [...names][0] : undefined;
  const described = `${author.name}'s ${lowerOf(role)}`;
  const alias = `${author.name}'s ${/^(?:mother|father)$/.test(kin.attribute) ? kin.attribute : lowerOf(role)}`;
  const person = known
    ? { subject: known, name: known, alias }
    : { subject: alias, name: described };
  return {
    referent: {
      ...person,
      kind: 'kin',
      kin,
      isPlural: isPlural(noun),
      words: role,
      determiner: 'my',
    },
    length: end,
  };
}
