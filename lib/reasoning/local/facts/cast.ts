import { kinOf } from './grammar/kin';
import { kinAt, namedBy } from './mentions';
import { around, phrase } from './grammar/phrases';
import { keyOf, type Finding, type Scene } from './scene';
import type { Word } from './grammar/tokens';
import { oneOf } from './grammar/vocabulary';

/** How many of the latest mentions a pronoun may point to. */
const CAST_SIZE = 6;

const SOMEONE = oneOf('man woman girl boy guy lady someone');
const DESCRIBES = phrase('is|am|as|have|got|adopted');

/** Notes who is mentioned, and returns what the mentions themselves say: "my sister Mia". */
export function noteMentions(words: readonly Word[], scene: Scene): Finding[] {
  const findings: Finding[] = [];
  for (let i = 0; i < words.length; i++) {
    const mention = kinAt(words.slice(i, i + 10), scene);
    const word = words[i]!;
    if (mention) {
      scene.cast.push(mention.referent);
      if (mention.finding) findings.push(mention.finding);
      i += mention.length - 1;
    } else if (word.isName && /^(?:with|met|and|saw|told|asked)$/.test(words[i - 1]?.lower ?? '')) {
      const isSpeaker = scene.speakers.some(({ name }) => keyOf(name) === word.lower);
      if (!isSpeaker)
        scene.cast.push(
          words[i + 1]?.isName || /\d|'s$/.test(word.lower) ? null : namedBy([word], scene),
        );
    } else if (kinOf(word) || SOMEONE.test(word.lower)) {
      // In "my sister is a doctor" there is only one person.
      if (!word.lower.endsWith("'s") && !around(words.slice(Math.max(0, i - 4), i), DESCRIBES))
        scene.cast.push(null);
    }
  }
  scene.cast.splice(0, scene.cast.length - CAST_SIZE);
  return findings;
}
