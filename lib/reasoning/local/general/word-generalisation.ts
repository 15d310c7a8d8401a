import pluralize from 'pluralize';
import { ATTRIBUTES } from '@/lib/core/facts/attributes';
import { LIMITS } from '@/lib/core/limits';
import type { Wording } from '../../consolidation';
import { capitalised, confidenceOf, list, periodOf } from '../learn/summarise';
import type { Category } from './kinds';
import { THE_USER, type Statement } from './statements';

const NAMED_EXAMPLES = 6;
const GLOSS = / \([^()]+\)(?=, going by )/;
const TALLY = /(?<=, going by .+): \d+ memories (?:on|from) [^:.]+(?=\.$)/;

/** That someone stands in one way to the members of a category. */
export interface Generalisation extends Pick<Statement, 'who' | 'attribute' | 'isNegated'> {
  category: Category;
  examples: Statement[];
  counterexamples: Statement[];
}

/** The attributes that are no verb, or whose verb would not do. */
const VERBS: Record<string, [affirmed: string, negated: string] | undefined> = {
  likes: ['likes', 'dislikes'],
  allergy: ['is allergic to', 'is not allergic to'],
  learning: ['is learning', 'is not learning'],
  pet: ['keeps', 'does not keep'],
  has: ['has', 'has no'],
};

const VERB_ATTRIBUTES = /^(speaks|studies|eats|drinks|plays|uses|drives|works on)$/;

/** The verb by which an attribute can be said of a whole category, if it can. */
export function verbOf(attribute: string, isNegated: boolean): string | undefined {
  if (Object.hasOwn(VERBS, attribute)) return VERBS[attribute]?.[Number(isNegated)];
  const [verb = '', ...rest] = attribute.split(' ');
  const isVerb = Object.hasOwn(ATTRIBUTES, attribute)
    ? VERB_ATTRIBUTES.test(attribute)
    : /(?<!s)s$|ed$/.test(verb);
  if (!isVerb || (isNegated && !verb.endsWith('s'))) return undefined;
  return isNegated ? ['does not', pluralize.singular(verb), ...rest].join(' ') : attribute;
}

/** The label names its subject unless that is the user, or leaves no room. */
export function labelFor(who: string, predicate: string): string {
  const full = `${capitalised(who)} ${predicate}`;
  return who === THE_USER || full.length > LIMITS.labelChars ? capitalised(predicate) : full;
}

export function wordGeneralisation(generalisation: Generalisation): Wording {
  const { who, attribute, isNegated, category, examples, counterexamples } = generalisation;
  const verb = verbOf(attribute, isNegated) ?? attribute;
  // A liking is a preference only where there is another kind to prefer it to.
  const predicate = `${verb === 'likes' && category.rival ? 'prefers' : verb} ${category.name}`;
  const values = [...new Set(examples.map(({ value }) => value))];
  const named = values.length > NAMED_EXAMPLES ? ['others'] : [];
  const evidence = [...new Set(examples.map(({ from }) => from))];
  const gloss = category.gloss ? ` (${category.gloss})` : '';
  const share = examples.length / (examples.length + counterexamples.length);
  return {
    label: labelFor(who, predicate),
    summary:
      `${capitalised(who)} ${predicate}${gloss}, going by ` +
      `${list.format([...values.slice(0, NAMED_EXAMPLES), ...named])}: ` +
      `${evidence.length} memories ${periodOf(evidence)}.`,
    confidence: confidenceOf(evidence, values.length + 1) * share,
    conditions: conditionsOf(examples),
    exceptions: [
      ...new Set(
        counterexamples.map((each) =>
          capitalised(
            [verbOf(attribute, each.isNegated) ?? 'not', each.value, each.condition ?? []]
              .flat()
              .join(' '),
          ),
        ),
      ),
    ],
  };
}

/** A summary as one would say it: without the gloss, which is for recall to match, or the tally. */
export function asSpoken(summary: string): string {
  return summary.replace(GLOSS, '').replace(TALLY, '');
}

/** A condition holds for the whole only when most examples state it. Any other names its own. */
function conditionsOf(examples: readonly Statement[]): string[] {
  const conditions = examples.flatMap(({ value, condition }) => {
    if (!condition) return [];
    const sharing = examples.filter((e) => e.condition?.toLowerCase() === condition.toLowerCase());
    return capitalised(sharing.length * 2 > examples.length ? condition : `${value}: ${condition}`);
  });
  return [...new Set(conditions)];
}
