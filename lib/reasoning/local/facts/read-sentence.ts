import { clausesOf } from './clauses';
import { readClause } from './read-clause';
import { kinAt, nameAt } from './referents';
import { correctionIn } from './rules/corrections';
import { nameOf } from './rules/identity';
import { instructionsIn } from './rules/instructions';
import { keyOf, type Finding, type Scene } from './scene';
import { around, lowerOf, phrase, type Word } from './tokens';

/** How many of the latest mentions a pronoun may point to. */
const CAST_SIZE = 6;
const CHANGE = phrase('now|these days|nowadays');
const UNREAL = phrase('if|wish|would|imagine');

/** Notes who is mentioned, and returns what the mentions themselves say: "my sister Mia". */
function mentionsIn(words: readonly Word[], scene: Scene): Finding[] {
  const findings: Finding[] = [];
  for (let i = 0; i < words.length; i++) {
    const mention = kinAt(words.slice(i, i + 10), scene);
    const word = words[i]!;
    if (mention) {
      scene.cast.push(mention.referent);
      if (mention.finding) findings.push(mention.finding);
      i += mention.length - 1;
    } else if (
      i > 0 &&
      word.isName &&
      /^(?:with|met|and|saw|told|asked)$/.test(words[i - 1]!.lower)
    ) {
      if (!scene.speakers.some(({ name }) => keyOf(name) === word.lower)) scene.cast.push(null);
    }
  }
  scene.cast.splice(0, scene.cast.length - CAST_SIZE);
  return findings;
}

/** "My sister, Mia, lives in Oslo" is one clause. */
function withoutApposition(words: readonly Word[], scene: Scene): Word[] {
  const commas = new Set<Word>();
  words.forEach((_, i) => {
    const mention = kinAt(words.slice(i, i + 10), scene);
    if (!mention?.finding) return;
    const [opening, closing] = words
      .slice(i, i + mention.length)
      .filter(({ lower }) => lower === ',');
    if (opening) commas.add(opening);
    if (closing && i === 0) commas.add(closing);
  });
  return words.filter((word) => !commas.has(word));
}

/** "My wife is Ana". */
function namingIn(words: readonly Word[], scene: Scene): Finding[] | null {
  const mention = kinAt(words, scene);
  if (!mention || mention.finding || words[mention.length]?.lower !== 'is') return null;
  const rest = words.slice(mention.length + 1).filter(({ lower }) => lower !== 'now');
  const name = nameAt(rest);
  const isName =
    name.length > 0 &&
    name.length === rest.length &&
    !/(?:ian|ish|ese|ench|can|man|utch)$/.test(
      lowerOf(name).replace(/^(?:brian|ian|adrian|julian|duncan|\w{1,4}man(?<!german))$/, ''),
    );
  return isName ? nameOf({ who: mention.referent, scene }, name) : null;
}

export function readSentence(
  said: readonly Word[],
  scene: Scene,
  isQuestion: boolean,
  isWholeMessage: boolean,
): Finding[] {
  const corrected = isQuestion ? null : correctionIn(said, scene);
  if (corrected) return corrected;

  const words = withoutApposition(said, scene);
  const pieces = clausesOf(words, isQuestion);
  const isRequest =
    /^(?:(?:can|could|would) you|please|always|never|from now on|going forward|whenever)\b/.test(
      lowerOf(words),
    );
  const isSingle =
    pieces.length <= 1 ||
    !pieces
      .slice(1)
      .some(
        ({ words: own }) =>
          /^(?:i|my|call)$/.test(own[0]!.lower) ||
          (own.length > 2 &&
            own[0]!.lower !== 'when' &&
            !/^(?:from now on|going forward|whenever)/.test(lowerOf(words))),
      );
  const instructed = isRequest && isSingle ? instructionsIn(words, scene, isWholeMessage) : null;
  if (instructed) return instructed;

  const isChange = around(words, CHANGE) !== null;
  const findings: Finding[] = [];
  let subject: Word[] = [];
  for (const piece of pieces) {
    findings.push(...mentionsIn(piece.words, scene));
    const direct =
      instructionsIn(piece.words, scene, isWholeMessage && pieces.length === 1) ??
      namingIn(piece.words, scene);
    const reading = direct
      ? { findings: direct, subject: [] }
      : readClause(piece, subject, scene, isChange);
    findings.push(...reading.findings);
    if (piece.words[0]!.lower !== 'who') subject = reading.subject;
  }
  // "What shall I get my sister Mia?" asks, and still says who the sister is.
  return isQuestion && pieces.length === 0 && !around(words, UNREAL)
    ? mentionsIn(words, scene)
    : findings;
}
