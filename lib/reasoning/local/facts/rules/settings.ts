import { authorOf } from '../mentions';
import { keyOf, type Rule } from '../scene';
import { mainPart } from '../values';
import { stateOf, valueOf } from '../wording';
import { favourite } from './properties';
import { settingIn } from './setting-values';

/** "The wifi password is Otter", "Jazz is my favourite kind of music". */
export const settings: Rule = (clause) => {
  const { who, scene, rest } = clause;
  if (
    clause.key === 'be' &&
    rest[0]?.lower === 'my' &&
    who.determiner === null &&
    who.words.length > 0
  ) {
    const liked = favourite(
      { ...clause, who: authorOf(scene) },
      mainPart(rest.slice(1)),
      who.words,
    );
    if (liked) return liked;
  }
  const words = who.kind === 'thing' ? settingIn(clause, who.words) : null;
  if (!words) return null;
  const finding = {
    ...stateOf(clause, 'value', 'be', words),
    value: valueOf(words, clause),
    oneValued: !who.isPlural,
  };
  const own = scene.beliefs
    .about(scene.author.subject)
    .find(({ attribute }) => attribute === keyOf(who.subject));
  return [own ? { ...finding, who: scene.author, attribute: own.attribute } : finding];
};
