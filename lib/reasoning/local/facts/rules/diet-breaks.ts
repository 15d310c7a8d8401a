import type { Clause, Finding } from '../scene';
import { anyOf, oneOf } from '../grammar/vocabulary';
import { endOf, isChange } from '../wording';

const MEAT = anyOf('(?:red_)?meat beef pork chicken lamb bacon ham steaks? poultry');
const FISH = anyOf('fish seafood shellfish salmon tuna');

const RULED_OUT: [diet: RegExp, food: RegExp][] = [
  [oneOf('pesc[ae]tarian'), new RegExp(`^${MEAT}$`)],
  [oneOf('vegetarian'), new RegExp(`^(?:${MEAT}|${FISH})$`)],
  [oneOf('vegan plant-based'), new RegExp(`^(?:${MEAT}|${FISH}|eggs|dairy|cheese)$`)],
];

/** "I eat meat again" ends being vegetarian. A plain "I eat fish" only casts doubt on it. */
export function withBrokenDiet(finding: Finding, clause: Clause): Finding[] {
  const { attribute, value, negated, hasEnded } = finding;
  if (attribute !== 'eats' || negated || hasEnded) return [finding];
  const broken = clause.scene.beliefs
    .about(clause.who.subject)
    .filter(
      (each) =>
        each.attribute === 'diet' &&
        RULED_OUT.some(([diet, food]) => diet.test(each.value) && food.test(value.toLowerCase())),
    );
  if (!isChange(clause) && !clause.hasBegun && !/\bagain\b/.test(clause.context))
    return [{ ...finding, contradicts: broken.flatMap(({ id }) => id ?? []) }];
  return [...broken.map((each) => endOf(each, clause.when)), finding];
}
