import { describeAttribute } from '@/lib/core/facts/attributes';
import { termsOf } from '@/lib/core/text/terms';
import { trimmed } from '../grammar/fillers';
import { isNumber } from '../grammar/nouns';
import { around, implied, lowerOf, phrase, textOf, without } from '../grammar/phrases';
import { keyOf, type Finding, type Scene } from '../scene';
import type { Word } from '../grammar/tokens';
import { bare } from '../values';
import { asName } from '../wording';

const LEAD = phrase(
  '^(?:no|,|it is|that is|that should be|it should be|i meant|i mean|make that|in|at|on)',
);
const NOT = phrase('(?:, )?not');
const BUT = phrase('[,;] (?:but|it is)|[,;]|but|it is');
const VALUE_WORDS = 4;

const CORRECTS = phrase(
  '^(?:(?:oh|oops|sorry|wait|well|,) )*(?:actually|no ,|nope|i meant(?! to )|correction)',
);
const ADDS = phrase('also|too|as well|another|other|second|new|more|both|plus|besides');
/** Two values of these may have nothing in common, so one says nothing against the other. */
const OPEN_ENDED = new Set(['is', 'has', 'goal', 'plan', 'event']);

/** Of a sentence in lower case: "actually , my dog is called waffle". */
export function marksCorrection(sentence: string): boolean {
  return CORRECTS.test(sentence) && !addsTo(sentence);
}

export function addsTo(sentence: string): boolean {
  return ADDS.test(sentence);
}

/**
 * "I play chess", then "Sorry, I meant I play checkers". Where values add up, a correction ends only
 * a fact that was just said, and that alone reads the same but for its value.
 */
export function withCorrected(findings: Finding[], said: readonly Word[], scene: Scene): Finding[] {
  const [finding, ...more] = findings;
  if (!finding || more.length > 0 || finding.negated || finding.hasEnded) return findings;
  const { who, attribute, value, content } = finding;
  const described = describeAttribute(attribute);
  if (!described || described.oneValued || OPEN_ENDED.has(attribute)) return findings;
  if (!marksCorrection(lowerOf(said))) return findings;

  const [belief, ...others] = scene.beliefs
    .about(who.subject)
    .filter((each) => each.attribute === attribute)
    .filter((each) => each.content.replace(each.value, () => value) === content);
  if (!belief || others.length > 0 || keyOf(belief.value) === keyOf(value)) return findings;
  const justSaid = new Set(termsOf(scene.justSaid));
  const wrong = termsOf(belief.value);
  if (wrong.length === 0 || !wrong.every((term) => justSaid.has(term))) return findings;
  // Hiding a true allergy does harm, so a person decides.
  if (described.group === 'health and diet')
    return [{ ...finding, contradicts: [...(finding.contradicts ?? []), belief.id ?? []].flat() }];
  return [
    { who, attribute, value: belief.value, content: belief.content, hasEnded: true },
    finding,
  ];
}

/** "Ella is 8 not 7" has a comma that nobody types. */
export function withContrast(words: readonly Word[]): Word[] {
  return words.flatMap((word, i) => {
    const [right, wrong] = [words[i - 1], words[i + 1]];
    if (word.lower !== 'not' || !right || !wrong) return [word];
    const isPair = (isNumber(right) && isNumber(wrong)) || (right.isName && wrong.isName);
    return isPair ? [...implied(','), word] : [word];
  });
}

/** "Actually it's Hamburg, not Berlin", when exactly one fact has the value Berlin. */
export function correctionIn(said: readonly Word[], scene: Scene): Finding[] | null {
  const [before, , later] = around(without(trimmed(said), LEAD), NOT) ?? [];
  if (!before || !later) return null;
  const [wrong, , right] = before.length > 0 ? [later, null, before] : (around(later, BUT) ?? []);
  const [old = [], current = []] = [wrong, right].map((each) =>
    bare(without(trimmed(each ?? []), LEAD)),
  );
  const isValue =
    current.length > 0 &&
    current.length <= VALUE_WORDS &&
    !current.some(({ pos }) => /^(?:PRON|AUX)$/.test(pos));
  const [belief, ...others] = isValue ? scene.beliefs.withValue(textOf(old)) : [];
  if (
    !belief ||
    others.length > 0 ||
    !belief.content.includes(belief.value) ||
    / not /.test(belief.content)
  )
    return null;

  const { subject, attribute } = belief;
  const value = textOf(/^\p{Lu}/u.test(belief.value) ? asName(current) : current);
  const content = belief.content.replace(belief.value, () => value);
  const corrected = { who: { subject }, attribute, value, content };
  if (describeAttribute(attribute)?.oneValued) return [corrected];
  return [
    { ...corrected, value: belief.value, content: belief.content, hasEnded: true },
    corrected,
  ];
}
