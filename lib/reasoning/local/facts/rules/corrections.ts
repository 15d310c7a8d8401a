import { describeAttribute } from '@/lib/core/facts/attributes';
import { trimmed } from '../grammar/fillers';
import { isNumber } from '../grammar/nouns';
import { around, implied, phrase, textOf, without } from '../grammar/phrases';
import type { Finding, Scene } from '../scene';
import type { Word } from '../grammar/tokens';
import { bare } from '../values';
import { asName } from '../wording';

const LEAD = phrase(
  '^(?:no|,|it is|that is|that should be|it should be|i meant|i mean|make that|in|at|on)',
);
const NOT = phrase('(?:, )?not');
const BUT = phrase('[,;] (?:but|it is)|[,;]|but|it is');
const VALUE_WORDS = 4;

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
