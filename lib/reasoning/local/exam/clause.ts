import { tag, type Token } from '../tagger';

const MAX_SUBJECT_WORDS = 7;
const CODE = /`[^`]+`/g;
const STAND_IN = /Codeword[a-z]/g;
const AUXILIARY = /^(is|are|was|were|can|must|should|will|may|cannot)$/;
const IN_SUBJECT = new Set(['DET', 'ADJ', 'NOUN', 'PROPN', 'NUM']);

/** A plain statement, cut at its first finite verb. */
export interface Clause {
  /** As it reads in the middle of a sentence. */
  subject: string;
  /** What a question puts before the subject: the clause's own auxiliary, or a form of "do". */
  auxiliary: string;
  /** The main verb's base form, when `auxiliary` stands in for its ending. */
  verb: string | null;
  rest: Token[];
}

/** Each piece of code is one name, which the tagger would take apart. */
export function tokensOf(sentence: string): Token[] {
  const pieces: string[] = [];
  const masked = sentence.replace(CODE, (code) => {
    return `Codeword${String.fromCharCode(96 + Math.min(26, pieces.push(code)))}`;
  });
  return tag(masked).map((token) => {
    const text = token.text.replace(STAND_IN, (name) => pieces[name.charCodeAt(8) - 97] ?? name);
    return text === token.text ? token : { ...token, text, pos: 'PROPN', isStopWord: false };
  });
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
  const [first] = tokens;
  const keeps = first?.pos === 'PROPN' || !/^\p{Lu}\p{Ll}*$/u.test(first?.text ?? '');
  return keeps ? text : text.charAt(0).toLowerCase() + text.slice(1);
}

export function isImperative([first, second]: readonly Token[]): boolean {
  const verb = /^(always|never)$/i.test(first?.text ?? '') ? second : first;
  return verb?.pos === 'VERB' && verb.text.toLowerCase() === verb.lemma;
}

/** Null unless it opens with a short noun phrase, or "you", and goes on in the present or with an auxiliary. */
export function clauseOf(tokens: readonly Token[]): Clause | null {
  const at = tokens.findIndex(({ pos }) => pos === 'VERB' || pos === 'AUX');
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
  if (finite.pos !== 'VERB') return null;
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
