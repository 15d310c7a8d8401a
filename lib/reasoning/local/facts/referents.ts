import { kinOf, type Kin } from './kin';
import { keyOf, type Finding, type Referent, type Scene } from './scene';
import { isPlural } from './subject-end';
import { lowerOf, textOf, type Word } from './tokens';
import { isNameLike, isNumber } from './values';
import { hasSense, isUsuallyName, oneOf, verbOf } from './vocabulary';
import { asName, sentence } from './wording';

const NOT_IN_SUBJECT =
  oneOf(`i me you your he she it they them this that these those there here what
  who which when how all some any no every each both either another other such many most more few
  one nothing something everything anything nobody everyone everybody someone an? his her their its
  my our and or to with like about , : ;`);
const KIN_MODIFIER = oneOf(`best little big older younger elder eldest oldest youngest twin baby new
  old good close dear childhood golden guinea \\S+-year-old`);

export function authorOf({ author }: Scene): Referent {
  return { ...author, kind: 'author', isPlural: false, words: [], determiner: null };
}

function named(words: readonly Word[], scene: Scene, kin?: Kin): Referent {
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
  const content =
    kin.attribute === 'pet'
      ? sentence(owner.name, `has ${/^[aeiou]/.test(noun) ? 'an' : 'a'} ${noun} named`, name)
      : kin.isDefinite || noun.startsWith('best')
        ? sentence(`${owner.name}'s`, noun, 'is', name)
        : sentence(owner.name, `has a${/^[aeiou]/.test(noun) ? 'n' : ''} ${noun} named`, name);
  return { who: owner, attribute: kin.attribute, value: name, content };
}

interface Mention {
  referent: Referent;
  length: number;
  /** Who they are to the author, when the mention says so: "my sister Mia". */
  finding?: Finding;
}

/** "my sister", "our old dog Biscuit", "my wife, Ana,". */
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
  const kin = noun && !noun.lower.endsWith("'s") ? kinOf(noun) : null;
  if (!noun || !kin) return null;

  const role = words.slice(1, ++end).filter(({ lower }) => !/^(?:new|old|good|dear)$/.test(lower));
  const isSetOff = words[end]?.lower === ',';
  const name = isPlural(noun) ? [] : nameAt(words.slice(end + Number(isSetOff)));
  const nameEnd = end + Number(isSetOff) + name.length;
  const isAddressed = scene.speakers.some((each) => keyOf(each.name).startsWith(lowerOf(name)));
  const isApposed = !isSetOff || (!isAddressed && (words[nameEnd]?.lower ?? ',') === ',');
  if (name.length > 0 && isApposed) {
    const own = name.map((word) => ({ ...word, text: word.text.replace(/'s$/, '') }));
    const finding = relation(authorOf(scene), role, kin, textOf(own));
    return {
      referent: named(own, scene, { ...kin, isDefinite: true }),
      length: nameEnd + Number(isSetOff),
      finding,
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

/** The one whom "he" or "she" can only mean. */
function antecedent(pronoun: string, { cast, earlierCast }: Scene): Referent | null {
  if (pronoun === 'who') return cast.at(-1) ?? null;
  const fitting = (cast.length > 0 ? cast : earlierCast).filter(
    (each) => !each?.isPlural && (each?.kin?.pronoun ?? pronoun) === pronoun,
  );
  return new Set(fitting.map((each) => each?.subject)).size === 1 ? (fitting.at(-1) ?? null) : null;
}

function thing(
  words: readonly Word[],
  owner: Referent | null,
  hasArticle: boolean,
): Referent | null {
  const own = words.filter(
    ({ lower }, i) => i > 0 || words.length === 1 || !/^(?:new|current)$/.test(lower),
  );
  if (
    own.length === 0 ||
    own.some(({ lower, isName }) => NOT_IN_SUBJECT.test(lower) && !isName && lower !== 'a')
  )
    return null;
  const preposition = own.findIndex(({ pos }, i) => i > 0 && pos === 'ADP');
  const head = own.at(preposition > 0 ? preposition - 1 : -1)!;
  const isPlain = !owner && !hasArticle;
  // "Painting relaxes me", "Taking breaks helps".
  if (
    isPlain &&
    (own[0]!.lower === 'a' ||
      /^(?:ADP|SCONJ|ADV|AUX|INTJ)$/.test(own[0]!.pos) ||
      (verbOf(own[0]!.lower)?.form === 'ing' && !own.some(isNumber)))
  )
    return null;
  const noun = textOf(
    own.map((word, i) => (i === 0 && !word.isName ? { ...word, text: word.lower } : word)),
  );
  const subject = owner ? `${owner.name}'s ${noun}` : noun;
  return {
    kind: 'thing',
    subject,
    name: hasArticle ? `the ${noun}` : subject,
    isPlural: isPlural(head),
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
    /^(?:i|we|the user)$|^(?:me and .+|.+ and i)$/.test(lower) ||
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
  if (first === 'the') {
    const found = thing(words.slice(1), null, true);
    return found && { ...found, alias: `${scene.author.name}'s ${found.subject}` };
  }
  const isKnown = scene.beliefs.about(lower).some(({ subject }) => /^\p{Lu}/u.test(subject));
  const isName = words.every(
    (word) =>
      !isNumber(word) &&
      !word.lower.endsWith("'s") &&
      (word.isName || isKnown || isUsuallyName(word.lower)),
  );
  return isName ? named(words, scene) : thing(words, null, false);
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
