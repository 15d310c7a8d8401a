import { kinOf } from '../grammar/kin';
import { authorOf, kinAt, nameAt, relation } from '../mentions';
import { after, around, implied, lowerOf, phrase, textOf } from '../grammar/phrases';
import type { Clause, Finding, Rule } from '../scene';
import { isPlural } from '../grammar/subject-end';
import type { Word } from '../grammar/tokens';
import { bare, itemsOf, mainPart } from '../values';
import { isLasting, stateOf } from '../wording';

const HAS = phrase('^(?:have|own|adopted|rescued|got)');
const CALLED = phrase('(?:, )?(?:named|called)|[,:](?= )');

const NEXT_MEMBER = phrase('(?:, and|and|,)(?= (?:an?|\\d+|one|two|three) )');

function member(clause: Clause, words: readonly Word[]): Finding[] {
  const { who, scene } = clause;
  const [described = [...words], link = [], naming = []] = around(words, CALLED) ?? [];
  const noun = described.at(-1);
  const kin = noun && kinOf(noun);
  if (
    !noun ||
    !kin ||
    (!/^(?:an?|no|any|\d+|one|two|three|four|five|six|twin)$/.test(described[0]!.lower) &&
      described.length > 1)
  )
    return [];
  const isAcquired = clause.key !== 'have' && clause.key !== 'own';
  if (isAcquired && (kin.attribute !== 'pet' || /^(?:fish|chicken)$/.test(noun.lower))) return [];
  if (described.length === 1 && !isPlural(noun)) return [];

  const role = bare(described);
  const name = nameAt(naming, /named|called/.test(lowerOf(link)));
  const isSole = !isPlural(noun) && !clause.negated && described[0]!.lower !== 'no';
  if (who.kind === 'author' && isSole) {
    const label = name.length > 0 ? textOf(name) : `${who.name}'s ${noun.lower}`;
    scene.cast.push({
      subject: label,
      name: label,
      kind: 'kin',
      kin,
      isPlural: false,
      words: [noun],
      determiner: 'my',
    });
  }
  if (isSole && name.length > 0) {
    return [
      {
        ...relation(who, role, kin, textOf(name)),
        hasEnded: clause.hasEnded,
        validFrom: clause.when?.from,
      },
    ];
  }
  // "I have a friend who…" only introduces someone.
  if (/^(?:friend|colleague|knows|manager)$/.test(kin.attribute)) return [];
  const isNone = described[0]!.lower === 'no';
  const names = mainPart(naming);
  const listed = names.every((word) => word.isName || /^(?:,|and)$/.test(word.lower)) ? names : [];
  const head = isNone ? [...implied('any'), ...described.slice(1)] : described;
  const tail = listed.length > 0 ? [...implied(','), ...listed] : [];
  const finding = stateOf(
    { ...clause, negated: clause.negated || isNone },
    kin.attribute,
    'have',
    head,
    tail,
  );
  return [{ ...finding, oneValued: false }];
}

/** "a cat called Miso and a dog called Rex": each keeps its own name. */
function members(clause: Clause, words: readonly Word[]): Finding[] {
  const [first, , others] = around(words, NEXT_MEMBER) ?? [];
  if (first && others) return [...members(clause, first), ...members(clause, others)];
  const named = around(words, CALLED) ? member(clause, words) : [];
  if (named.length > 0) return named;
  return itemsOf(words, clause.negated).flatMap(({ head }) => member(clause, head));
}

/** "I have two kids, Noah and Elin", "We adopted a cat called Miso", "Dariusz is my manager". */
export const household: Rule = (clause) => {
  const { predicate, who, scene } = clause;
  const mention = clause.key === 'be' && who.kind === 'named' ? kinAt(clause.rest, scene) : null;
  if (mention?.referent.kin && !mention.finding && mention.length === clause.rest.length) {
    const { words, kin } = mention.referent;
    const { negated, hasEnded } = clause;
    scene.cast = scene.cast.filter((each) => each?.subject !== mention.referent.subject);
    return negated ? [] : [{ ...relation(authorOf(scene), words, kin, who.name), hasEnded }];
  }

  const owned = after(predicate, HAS);
  if (!owned || (clause.key === 'have' && !isLasting(clause))) return null;
  const found = members(clause, owned);
  return found.length > 0 ? found : null;
};
