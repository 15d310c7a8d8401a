import type { Context } from '@/lib/access/context';
import type { Candidate } from '@/lib/core/ranking/candidate';
import { writeContext, type ContextBlock } from '@/lib/core/ranking/context';
import type { RecallCause, RecallRequest, Timings } from '@/lib/core/schemas/recall';
import { chooseResults, type Chosen } from './choose-results';
import { findRelevant, type Relevant } from './find-relevant';
import { toQuoted } from './present';
import { startStopwatch } from './stopwatch';
import { promptPreamble } from './tiers/prompt-preamble';

export interface Miss {
  candidate: Candidate;
  cause: Extract<RecallCause, 'over_budget' | 'duplicate' | 'outranked'>;
}

export interface RecallRun {
  found: Relevant;
  chosen: Chosen;
  block: ContextBlock;
  /** The results that the budget had room for. */
  returned: Candidate[];
  /** What was scored and is not returned, the best first. */
  misses: Miss[];
  timings: Timings;
}

/** A whole recall, without its effects. `pickExtras` names more candidates to score. */
export async function runRecall(
  ctx: Context,
  agent: string,
  request: RecallRequest,
  pickExtras: (ranked: Candidate[]) => Candidate[],
): Promise<RecallRun> {
  const stopwatch = startStopwatch();
  let found: Relevant;
  let chosen: Chosen | null;
  do {
    found = await findRelevant(ctx, agent, request, stopwatch);
    chosen = await chooseResults(ctx, found, request, pickExtras(found.ranked));
    stopwatch.lap('loadMs');
  } while (!chosen);
  const block = await writeBlock(ctx, found, chosen, request);
  stopwatch.lap('loadMs');
  const { results, others, duplicates } = chosen;
  const misses = [
    ...results
      .slice(block.resultCount)
      .map((candidate): Miss => ({ candidate, cause: 'over_budget' })),
    ...others.map((candidate): Miss => ({
      candidate,
      cause: duplicates.has(candidate.entry) ? 'duplicate' : 'outranked',
    })),
  ];
  const returned = results.slice(0, block.resultCount);
  return { found, chosen, block, returned, misses, timings: stopwatch.read() };
}

async function writeBlock(
  ctx: Context,
  found: Relevant,
  chosen: Chosen,
  { maxTokens }: RecallRequest,
): Promise<ContextBlock> {
  const { persona, working, index } = await promptPreamble(ctx, found.scopes);
  const { asOfMs = Infinity } = found.filter;
  return writeContext(
    {
      persona,
      working: working.filter(({ at }) => at.getTime() <= asOfMs),
      index,
      results: chosen.results.map((candidate) => toQuoted(found, chosen, candidate)),
    },
    maxTokens,
  );
}
