import { noteMentions } from './cast';
import type { Piece } from './grammar/clauses';
import { authorOf, kinAt, nameAt, relation } from './mentions';
import { isNationality } from './grammar/nouns';
import { after, around, implied, lowerOf, phrase, textOf } from './grammar/phrases';
import { readClause } from './read-clause';
import { rearrangedIn } from './rules/arrangements';
import { correctionIn, marksCorrection, withContrast, withCorrected } from './rules/corrections';
import { nameOf } from './rules/descriptions';
import { instructionsIn } from './rules/instructions';
import { keyOf, type Finding, type Scene } from './scene';
import { statedIn } from './stated';
import type { Word } from './grammar/tokens';
import { itemsOf } from './values';
import { asName } from './wording';

const IS_NAMED = phrase('^(?:is|are)(?: now| called| named)?');
const REQUEST = phrase(
  '^(?:(?:can|could|would) you|please|always|never|from now on|going forward)',
);
const CONDITIONAL_REQUEST = phrase('^(?:from now on|going forward)');
const UNREAL = phrase('if|wish|would|imagine');
/** "My sister, Mia, lives in Oslo" is one clause. In "my sister, Tom and I", Tom is another. */
function withoutApposition(words: readonly Word[], scene: Scene): Word[] {
  const commas = new Set<Word | undefined>();
  words.forEach((_, i) => {
    const end = i + (kinAt(words.slice(i, i + 6), scene)?.length ?? 0);
    if (end === i || words[end]?.lower !== ',') return;
    const name = nameAt(words.slice(end + 1, end + 5));
    const closing = words[end + 1 + name.length];
    const isAddressed = scene.speakers.some((each) => keyOf(each.name).startsWith(lowerOf(name)));
    if (isAddressed || name.length === 0 || (closing && closing.lower !== ',')) return;
    commas.add(words[end]);
    if (i === 0) commas.add(closing);
  });
  return words.filter((word) => !commas.has(word));
}

/** "My wife is Ana", "My kids are Noah and Elin". Not "My wife is Dutch". */
function namingIn(words: readonly Word[], scene: Scene, context: string): Finding[] | null {
  const mention = kinAt(words, scene);
  const { kin, words: role = [] } = mention?.referent ?? {};
  if (!mention || !kin || mention.finding) return null;
  const names = itemsOf(after(words.slice(mention.length), IS_NAMED) ?? []).map(
    ({ head, tail }) => [...head, ...tail],
  );
  const isName = (name: Word[]): boolean =>
    nameAt(name).length === name.length && !isNationality(name.at(-1)!);
  if (names.length === 0 || !names.every(isName)) return null;
  if (!mention.referent.isPlural)
    return nameOf({ who: mention.referent, scene, context }, asName(names[0]!));
  const one = implied(
    lowerOf(role)
      .replace(/ren$|s$/, '')
      .replace(/ie$/, 'y'),
  );
  return names.map((name) =>
    relation(authorOf(scene), one, { ...kin, isDefinite: false }, textOf(asName(name))),
  );
}

/** "Always include sources, even when I don't ask" is one instruction, whatever its commas. */
function isOneRequest(words: readonly Word[], pieces: readonly Piece[]): boolean {
  const later = pieces.slice(1).map((piece) => piece.words);
  if (!after(words, REQUEST) || later.some((each) => /^(?:my|call) /.test(lowerOf(each))))
    return false;
  return (
    after(words, CONDITIONAL_REQUEST) !== null ||
    later.every((each) => each[0]!.lower !== 'i' && (each.length <= 2 || each[0]!.lower === 'when'))
  );
}

export function readSentence(
  said: readonly Word[],
  scene: Scene,
  isQuestion: boolean,
  isWholeMessage: boolean,
): Finding[] {
  const corrected = isQuestion ? null : correctionIn(said, scene);
  if (corrected) return corrected;

  const words = withoutApposition(withContrast(said), scene);
  const pieces = statedIn(words, isQuestion);
  const instructed = isOneRequest(words, pieces)
    ? instructionsIn(words, scene, isWholeMessage)
    : null;
  if (instructed) return instructed;

  const findings: Finding[] = [];
  // A piece has lost its opening words, and with them the mark of a correction.
  const corrective = marksCorrection(lowerOf(words)) ? pieces[0] : undefined;
  let subject: Word[] = [];
  for (const piece of pieces) {
    findings.push(...noteMentions(piece.words, scene));
    const direct =
      rearrangedIn(piece.words, scene) ??
      instructionsIn(piece.words, scene, isWholeMessage && pieces.length === 1) ??
      namingIn(piece.words, scene, lowerOf(piece === corrective ? words : piece.words));
    const reading = direct
      ? { findings: direct, subject: [] }
      : readClause(piece, subject, scene, lowerOf(words));
    findings.push(...reading.findings);
    if (piece.words[0]!.lower !== 'who') subject = reading.subject;
  }
  // "What shall I get my sister Mia?" asks, and still says who the sister is.
  return isQuestion && pieces.length === 0 && !around(words, UNREAL)
    ? noteMentions(words, scene)
    : withCorrected(findings, words, scene);
}
