import { groupBy } from '@/lib/core/group-by';
import { conclusionTheme } from '@/lib/core/theme';
import { centroid } from '@/lib/core/vectors';
import { MIN_SUPPORT } from '../../consolidation';
import { maxBy } from '../learn/file-topics';
import type { Meanings } from '../learn/meanings';
import { categorise, namesCategory } from './categories';
import type { Conclusion } from './conclusion';
import type { Category } from './kinds';
import type { Statement } from './statements';
import { verbOf, wordGeneralisation, type Generalisation } from './word-generalisation';

/** A narrow category is chosen over a broad one when it holds this share of the broad one's values. */
const NARROW_SHARE = 0.7;

/** A value this long is a clause, and a member of nothing. */
const VALUE_CHARS = 60;

type Categories = ReadonlyMap<string, Category[]>;

/** The statements that share a subject and an attribute. */
export function groupBySlot(statements: readonly Statement[]): Statement[][] {
  const slots = groupBy(statements, ({ who, attribute }) => `${who.toLowerCase()}\n${attribute}`);
  return [...slots.values()];
}

/**
 * What one slot's statements say of whole categories. The `known` themes take their members first,
 * so that new evidence refines a concept before it forms another.
 */
export async function generalise(
  slot: readonly Statement[],
  known: ReadonlySet<string>,
  meanings: Meanings,
): Promise<Conclusion[]> {
  const statements = slot.filter(({ value }) => value.length <= VALUE_CHARS);
  const [first] = statements;
  if (!first || statements.length < MIN_SUPPORT || !verbOf(first.attribute, false)) return [];
  const categories = await categorise(
    statements.map(({ value }) => value),
    meanings,
  );
  const all = new Map([...categories.values()].flat().map((each) => [each.name, each]));
  const chosen: Generalisation[] = [];
  for (const isNegated of verbOf(first.attribute, true) ? [false, true] : [false]) {
    const claim = { who: first.who, attribute: first.attribute, isNegated };
    const candidates = [...all.values()].map((each) => weigh(claim, each, statements, categories));
    const own = candidates.filter((each) => known.has(themeOf(each)));
    for (let next; (next = chooseNext(candidates, own, meanings));) own.push(next);
    chosen.push(...own.filter((each) => distinctIn(each.examples) >= MIN_SUPPORT));
  }
  return chosen.map((each) => ({
    kind: 'concept',
    theme: themeOf(each),
    subject: [each.category.name, each.category.gloss].filter(Boolean).join(', '),
    wording: wordGeneralisation(each),
    evidence: [...new Set([...each.examples, ...each.counterexamples].map(({ from }) => from))],
    instances: each.examples.map(({ value }) => value),
    opposite: themeOf({ ...each, isNegated: !each.isNegated }),
    deniedBy: statements
      .filter(({ isNegated }) => isNegated !== each.isNegated)
      .filter(({ value, condition }) => !condition && namesCategory(value, each.category.name))
      .map(({ from }) => from),
  }));
}

function themeOf({ who, attribute, isNegated, category }: Generalisation): string {
  return conclusionTheme(who, isNegated ? `not ${attribute}` : attribute, category.name);
}

function weigh(
  claim: Pick<Generalisation, 'who' | 'attribute' | 'isNegated'>,
  category: Category,
  statements: readonly Statement[],
  categories: Categories,
): Generalisation {
  const isIn = ({ value }: Statement, name: string | undefined): boolean =>
    categories.get(value)?.some((each) => each.name === name) ?? false;
  const agrees = ({ isNegated }: Statement): boolean => isNegated === claim.isNegated;
  const isPreference = claim.attribute === 'likes' && !claim.isNegated;
  return {
    ...claim,
    category,
    examples: statements.filter((each) => agrees(each) && isIn(each, category.name)),
    counterexamples: statements.filter((each) =>
      agrees(each) ? isPreference && isIn(each, category.rival) : isIn(each, category.name),
    ),
  };
}

/** Three mentions of one thing are no reason to speak of its kind, nor are three things in one breath. */
function distinctIn(statements: readonly Statement[]): number {
  const values = statements.map(({ value }) => value.toLowerCase().split(' ').at(-1));
  const wholes = statements.map(({ value }) => value.toLowerCase());
  // "Thai food" and "Korean food" differ, where "dogs" and "big dogs" do not.
  const named = statements.map(({ value }, i) => (/^\p{Lu}/u.test(value) ? wholes[i] : values[i]));
  return Math.min(new Set(named).size, new Set(statements.map(({ from }) => from)).size);
}

/** The category that best explains the statements that none of the `chosen` does. */
function chooseNext(
  candidates: readonly Generalisation[],
  chosen: readonly Generalisation[],
  meanings: Meanings,
): Generalisation | undefined {
  const explained = new Set(chosen.flatMap(({ examples }) => examples));
  const gainOf = ({ examples }: Generalisation): number =>
    distinctIn(examples.filter((each) => !explained.has(each)));
  const supported = candidates.filter(
    (each) => gainOf(each) >= MIN_SUPPORT && each.examples.length > 2 * each.counterexamples.length,
  );
  const most = Math.max(...supported.map(gainOf));
  return maxBy(
    supported.filter((each) => gainOf(each) >= most * NARROW_SHARE),
    ({ category, examples }) => {
      const values = centroid(examples.flatMap(({ value }) => meanings.of(value) ?? []));
      const fit = category.isListed ? 2 : meanings.likeness(values, meanings.of(category.name));
      return fit - 0.04 * Math.log(category.breadth);
    },
  );
}
