import { ATTRIBUTE_GROUPS, describeAttribute } from '@/lib/core/facts/attributes';
import type { Memory } from '@/lib/core/schemas/memory';

const OTHER = 'other facts';
const OTHERS = 'other people and things';

export interface Belief {
  fact: Memory;
  /** What it replaced, the latest first. */
  earlier: Memory[];
}

export interface BeliefGroup {
  name: string;
  current: Belief[];
  /** What held once, and has no successor among the current ones. */
  ended: Memory[];
}

const latestFirst = (one: Memory, other: Memory): number =>
  Date.parse(other.validTo ?? other.at) - Date.parse(one.validTo ?? one.at);

const byStanding = ({ fact: one }: Belief, { fact: other }: Belief): number =>
  other.importance - one.importance || (one.attribute ?? '').localeCompare(other.attribute ?? '');

/** The headings are the user's own: what a dog is says nothing of its owner's identity. */
function grouperOf(userNames: string[]): (fact: Memory) => string {
  const names = new Set(userNames.map((name) => name.toLowerCase()));
  return ({ subject, attribute }) => {
    if (!subject) return OTHER;
    if (!names.has(subject.toLowerCase())) return OTHERS;
    return describeAttribute(attribute ?? '')?.group ?? OTHER;
  };
}

/** Facts by what they are about, each with the line of those that it superseded. */
export function groupBeliefs(
  active: Memory[],
  superseded: Memory[],
  userNames: string[],
): BeliefGroup[] {
  const beliefs = new Map(active.map((fact): [string, Belief] => [fact.id, { fact, earlier: [] }]));
  const successors = new Map(superseded.map(({ id, supersededBy }) => [id, supersededBy]));
  const ended: Memory[] = [];
  // What was merged into another still holds, so it is no earlier value.
  for (const old of superseded.filter(({ merged }) => !merged).sort(latestFirst)) {
    const seen = new Set<string>();
    let id = old.supersededBy;
    while (id && !beliefs.has(id) && !seen.has(id)) {
      seen.add(id);
      id = successors.get(id);
    }
    (beliefs.get(id ?? '')?.earlier ?? ended).push(old);
  }
  const groupOf = grouperOf(userNames);
  return [...ATTRIBUTE_GROUPS, OTHER, OTHERS]
    .map((name) => ({
      name,
      current: [...beliefs.values()].filter(({ fact }) => groupOf(fact) === name).sort(byStanding),
      ended: ended.filter((fact) => groupOf(fact) === name),
    }))
    .filter((group) => group.current.length + group.ended.length > 0);
}
