import { sensesOf } from '../language/lexicon';
import { tag, type Token } from '../language/tagger';
import { isNoun } from '../language/words';

const MAX_SUBJECT_WORDS = 7;
const UNIT = /`[^`]+`|\b[a-z]\w*(?:[-_./]\w+)+(?:\(\))?|\b[a-z]+\d\w*/gi;
const ASIDE = / \([^()]*\)|(?<=\b(?:can|may|is|are)) (?:also|then)\b/g;
const STAND_IN = /Codeword[a-z]/g;
const AUXILIARY = /^(is|are|was|were|can|must|should|will|may|cannot)$/;
const TURN = /^(which|but|so|and|because|while|meaning)$/;
const OBJECT = /^(a|an|the|every|each|all|it|them|`.*)$/;
const IN_SUBJECT = new Set(['DET', 'ADJ', 'NOUN', 'PROPN', 'NUM']);

/** A plain statement, cut at its first finite verb. */
interface Clause {
  /** As it reads in the middle of a sentence. */
  subject: string;
  /** What a question puts before the subject: the clause's own auxiliary, or a form of "do". */
  auxiliary: string;
  /** The main verb's base form, when `auxiliary` stands in for its ending. */
  verb: string | null;
  rest: Token[];
}

/** Code and compounds, which the tagger would take apart, are one word each. Asides are dropped. */
export function tokensOf(sentence: string): Token[] {
  const pieces: string[] = [];
  const masked = sentence
    .replace(UNIT, (unit) =>
      pieces.length < 26 ? `Codeword${String.fromCharCode(96 + pieces.push(unit))}` : unit,
    )
    .replace(ASIDE, '');
  const tokens = tag(masked).map((token): Token => {
    const text = token.text.replace(STAND_IN, (name) => pieces[name.charCodeAt(8) - 97] ?? name);
    const pos = /^\p{Lu}?\p{Ll}+(-\p{Ll}+)+$/u.test(text) ? 'NOUN' : 'PROPN';
    return text === token.text ? token : { ...token, text, pos, isStopWord: false };
  });
  return withMissedVerbs(tokens);
}

/** The tagger misses the verbs of "Check the chain", "Commander exports a" and "Riders use oil". */
function withMissedVerbs(tokens: Token[]): Token[] {
  const firstVerb = tokens.findIndex(({ pos }) => isVerb(pos));
  return tokens.map((token, i) => {
    const { pos, text, lemma } = token;
    const [before, after] = [tokens[i - 1], tokens[i + 1]];
    if (pos === 'ADJ' && before?.pos === 'DET' && after?.pos === 'AUX')
      return { ...token, pos: 'NOUN' };
    if (isVerb(pos) || !sensesOf(lemma).some((sense) => sense.startsWith('verb.'))) return token;
    const [isBase, hasObject] = [text.toLowerCase() === lemma, OBJECT.test(after?.text ?? '')];
    const opens = !before || /^(,|to)$/i.test(before.text);
    const followsSubject = before && isNoun(before) && (firstVerb < 0 || firstVerb > i + 1);
    const agrees = isBase ? /[^s]s$/.test(before?.text ?? '') : text === `${lemma}s` && hasObject;
    const isMissed = opens ? isBase && hasObject : followsSubject && agrees;
    return isMissed ? { ...token, pos: 'VERB' } : token;
  });
}

function isVerb(pos: Token['pos']): boolean {
  return pos === 'VERB' || pos === 'AUX';
}

export function textOf(tokens: readonly Token[]): string {
  return tokens
    .map(({ text, isAttached }, i) => (i === 0 || isAttached ? text : ` ${text}`))
    .join('')
    .replace(/^[,:;]\s*|[\s,.;:!]+$/g, '');
}

/** Without the capital that it has only for opening the sentence. */
export function midSentence(tokens: readonly Token[]): string {
  const text = textOf(tokens);
  const [first, second] = tokens;
  const word = first?.text.toLowerCase() ?? '';
  // The tagger takes any capital for a name's: "Riders", "Common types".
  const isPlain =
    sensesOf(word).some((sense) => sense.startsWith('adj.')) ||
    (word.endsWith('s') && sensesOf(word.slice(0, -1)).length > 0);
  const isName = first?.pos === 'PROPN' && (!isPlain || /^\p{Lu}/u.test(second?.text ?? ''));
  const keeps = isName || !/^\p{Lu}[\p{Ll}-]*$/u.test(first?.text ?? '');
  return keeps ? text : text.charAt(0).toLowerCase() + text.slice(1);
}

export function isImperative([first, second]: readonly Token[]): boolean {
  const verb = /^(always|never)$/i.test(first?.text ?? '') ? second : first;
  return verb?.pos === 'VERB' && verb.text.toLowerCase() === verb.lemma;
}

/** Null unless it opens with a short noun phrase, or "you", and goes on in the present or with an auxiliary. */
export function clauseOf(tokens: readonly Token[]): Clause | null {
  const at = tokens.findIndex(({ pos }) => isVerb(pos));
  const [subject, finite] = [tokens.slice(0, at), tokens[at]];
  if (!finite || at < 1 || at > MAX_SUBJECT_WORDS) return null;
  const isYou = at === 1 && subject[0]!.lemma === 'you';
  const isNamed =
    IN_SUBJECT.has(subject[0]!.pos) &&
    ['NOUN', 'PROPN'].includes(subject.at(-1)!.pos) &&
    subject.every(({ pos, text }) => IN_SUBJECT.has(pos) || /^(of|in|for|on|-|['’]s)$/.test(text));
  const rest = tokens.slice(at + 1);
  if (!(isYou || isNamed) || rest[0]?.isAttached) return null;
  const common = { subject: midSentence(subject), rest };
  if (AUXILIARY.test(finite.text)) return { ...common, auxiliary: finite.text, verb: null };
  if (finite.pos !== 'VERB' && finite.lemma !== 'have') return null;
  if (finite.text !== finite.lemma) {
    return finite.text.endsWith('s') ? { ...common, auxiliary: 'does', verb: finite.lemma } : null;
  }
  const isPlural = isYou || subject.at(-1)!.text.endsWith('s');
  return isPlural ? { ...common, auxiliary: 'do', verb: finite.lemma } : null;
}

/** "does the chain wear", for a question word to go before. */
export function inverted({ auxiliary, subject, verb }: Clause, rest: readonly Token[]): string {
  return [auxiliary, subject, verb, textOf(rest)].filter(Boolean).join(' ');
}

export function positionOf(tokens: readonly Token[], ...words: string[]): number {
  return tokens.findIndex((_, i) =>
    words.every((word, k) => tokens[i + k]?.text.toLowerCase() === word),
  );
}

/** Up to where the sentence turns to something else. */
export function firstPart(tokens: Token[]): Token[] {
  const end = tokens.findIndex(
    ({ text }, i) =>
      i > 0 && (/^[;—]$/.test(text) || (text === ',' && TURN.test(tokens[i + 1]?.text ?? ''))),
  );
  return end < 0 ? tokens : tokens.slice(0, end);
}
