import type { Context } from '@/lib/access/context';
import type { Scope } from '@/lib/agents/scope';
import { exclusionOf, type Exclusion } from '@/lib/core/ranking/admission';
import { evidenceOf } from '@/lib/core/ranking/evidence';
import { scanCorpus } from '@/lib/core/ranking/shortlist';
import type { WhyNot, WhyNotRequest } from '@/lib/core/schemas/recall';
import { findEntry } from '@/lib/core/search/corpus';
import type { Entry } from '@/lib/core/search/entry';
import { findScopeOfMemory } from '@/lib/memory/load-memories';
import { rescore } from './rescore';
import { runRecall, type RecallRun } from './run-recall';

/** The one cause for which a recall does not return a memory. It changes nothing. */
export async function whyNot(ctx: Context, agent: string, input: WhyNotRequest): Promise<WhyNot> {
  const { memory: id, ...request } = input;
  const home = await findScopeOfMemory(ctx, id);
  const run = await runRecall(ctx, agent, request, ({ ranked }) =>
    ranked.slice(0, ranked.findIndex(({ entry }) => entry.id === id) + 1),
  );
  const entry = findEntry(run.found.corpus, id);
  if (!entry) return { cause: 'another_scope', reason: `It belongs to ${ownerOf(home)}.` };
  const { admits, filter } = run.found;
  const exclusion = admits(entry) ? null : (exclusionOf(entry, filter) ?? 'filtered_out');
  if (!exclusion) return standingOf(entry, run, input) ?? whyUnranked(ctx, entry, run, input);
  const other = exclusion === 'superseded' ? (entry.supersededBy ?? undefined) : undefined;
  return { cause: exclusion, reason: reasonOf(exclusion, entry, run), other };
}

function ownerOf({ agent, user }: Scope): string {
  const ofAgent = `the agent ${JSON.stringify(agent.id)}`;
  return user === null ? ofAgent : `the user ${JSON.stringify(user)} of ${ofAgent}`;
}

function reasonOf(exclusion: Exclusion, entry: Entry, { found: { filter } }: RecallRun): string {
  if (exclusion === 'trashed') return 'It is in the trash.';
  if (exclusion === 'expired') return 'It has expired.';
  if (exclusion === 'superseded') return 'A newer fact has taken its place.';
  if (entry.role === 'system') return 'It is a system prompt, and those are never recalled.';
  const { kinds, tags, nowMs } = filter;
  if (kinds && !kinds.includes(entry.kind)) return `Its kind, ${entry.kind}, was not asked for.`;
  if (tags && exclusionOf({ ...entry, status: 'active' }, { tags, nowMs })) {
    return 'It lacks one of the tags.';
  }
  return 'It had not been said, or no longer held, at the time in asOf.';
}

function standingOf(
  entry: Entry,
  run: RecallRun,
  { limit, maxTokens }: WhyNotRequest,
): WhyNot | null {
  const ranked = [
    ...run.returned.map((candidate) => ({ candidate, cause: 'returned' as const })),
    ...run.misses,
  ];
  const place = ranked.findIndex(({ candidate }) => candidate.entry === entry);
  const found = ranked[place];
  if (!found || found.cause === 'not_relevant') return null;
  const { cause, candidate } = found;
  const rank = place + 1;
  const reason = {
    returned: `It is result ${rank}.`,
    over_budget: `It ranks ${rank}, but ${maxTokens} tokens leave no room for it.`,
    duplicate: 'It repeats, or was drawn from, a memory that is returned.',
    outranked: `It ranks ${rank}, and the limit is ${limit}.`,
  }[cause];
  const other = run.chosen.duplicates.get(entry)?.id;
  return { cause, reason, rank, score: candidate.score, parts: candidate.parts, other };
}

/** It may match well, and have missed the shortlist only because so many match better. */
async function whyUnranked(
  ctx: Context,
  entry: Entry,
  { found, chosen }: RecallRun,
  { limit }: WhyNotRequest,
): Promise<WhyNot> {
  const scan = scanCorpus({ ...found, admits: (other) => other === entry }, 1);
  const { cosines } = await rescore(ctx, found.vector, scan.shortlist);
  const evidence = evidenceOf(scan, cosines, entry);
  if (chosen.results.length === limit && evidence >= 1) {
    return { cause: 'outranked', reason: 'It matches, but too many others match better.' };
  }
  const reason =
    evidence < 1
      ? `Its words and meaning come ${Math.floor(evidence * 100)}% of the way to a sure match.`
      : 'It matches, but far less well than the results.';
  return { cause: 'not_relevant', reason };
}
