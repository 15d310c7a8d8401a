import type { z } from 'zod';
import { agentInputSchema, type Agent, type AgentInput } from '@/lib/core/schemas/agent';

function differing<Fields extends object>(wanted: Fields, saved: Fields): Partial<Fields> {
  return Object.fromEntries(
    Object.entries(wanted).filter(
      ([name, value]) => JSON.stringify(value) !== JSON.stringify(saved[name as keyof Fields]),
    ),
  ) as Partial<Fields>;
}

/** The part of a draft that would change the agent. Only that is sent, so others' edits survive. */
export function changesOf({ settings = {}, ...texts }: AgentInput, agent: Agent): AgentInput {
  const changed = differing(settings, agent.settings);
  return {
    ...differing(texts, agent),
    ...(Object.keys(changed).length > 0 && { settings: changed }),
  };
}

export function countChanges({ settings = {}, ...texts }: AgentInput): number {
  return Object.keys(settings).length + Object.keys(texts).length;
}

/** What puts the agent back after these changes. */
export function reversalOf({ settings = {}, ...texts }: AgentInput, agent: Agent): AgentInput {
  const pick = <Fields extends object>(names: object, from: Fields): Partial<Fields> =>
    Object.fromEntries(Object.entries(from).filter(([name]) => name in names)) as Partial<Fields>;
  return { ...pick(texts, agent), settings: pick(settings, agent.settings) };
}

export type Issue = z.core.$ZodIssue;

/** The first issue of each field and setting, by its name. */
export function issuesOf(changes: AgentInput): Map<PropertyKey | undefined, Issue> {
  const issues = agentInputSchema.safeParse(changes).error?.issues ?? [];
  return new Map(
    issues.toReversed().map((issue) => [issue.path[issue.path[0] === 'settings' ? 1 : 0], issue]),
  );
}

/** `scale` is what a stored number is multiplied by for showing. */
export function wordIssue(issue: Issue, scale = 1): string {
  const shown = (bound: number | bigint): string => (Number(bound) * scale).toLocaleString('en');
  if (issue.code === 'invalid_union' && issue.errors.at(-1)?.[0])
    return wordIssue(issue.errors.at(-1)?.[0] as Issue, scale);
  if (issue.code === 'invalid_type')
    return issue.expected === 'int' ? 'Enter a whole number.' : 'Enter a number.';
  if (issue.code === 'too_big' && issue.origin === 'number')
    return `It can be at most ${shown(issue.maximum)}.`;
  if (issue.code === 'too_small' && issue.origin === 'number') {
    return `It must be ${issue.inclusive ? 'at least' : 'more than'} ${shown(issue.minimum)}.`;
  }
  return issue.message.replace(/^must/, 'It must').replace(/\.?$/, '.');
}
