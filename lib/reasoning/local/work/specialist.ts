import { shorten } from '@/lib/core/label';
import { ORCHESTRATOR_RULES } from '@/lib/core/runs/orchestration';
import { wordsOf } from '@/lib/core/text/words';
import type { Desk, Step } from '../../working';
import { writeBriefing } from './briefing';

interface Call extends Pick<Step, 'tool' | 'argument'> {
  piece?: number;
}

const QUERY_CHARS = 400;
const NAME_WORDS = 6;
/** Of earlier tasks' artifacts it reads this many characters for each token of its context. */
const READ_CHARS_PER_TOKEN = 0.5;
const MAX_ARTIFACTS = 12;
/** A recall counts 1. */
const READING_EFFORT = 3;

function recall(query: string, piece?: number): Call {
  return { tool: 'recall', argument: shorten(query, QUERY_CHARS), piece };
}

/** The same for the same desk, so that the history's length says where it stands. */
function callsFor({ task, pointers, artifacts, contextTokens }: Desk): Call[] {
  let room = contextTokens * READ_CHARS_PER_TOKEN;
  const reads = artifacts
    .filter(({ chars }) => (room -= chars) >= 0)
    .slice(0, MAX_ARTIFACTS)
    .map(({ name }): Call => ({ tool: 'read_artifact', argument: name }));
  const onInput = pointers.flatMap(({ number, points }): Call[] => [
    { tool: 'read_input', argument: `${number}` },
    ...points.map((point) => recall(point, number)),
  ]);
  const onlyGathers = pointers.length === 0 && artifacts.filter((a) => !a.partial).length > 1;
  const onTask = recall(`${task.title} ${task.description ?? ''}`.trim());
  const calls = [...onInput, ...(onlyGathers && !task.description ? [] : [onTask]), ...reads];
  return calls.slice(0, ORCHESTRATOR_RULES.stepsPerAttempt - 1);
}

function effortOf(calls: Call[]): number {
  return calls.reduce((sum, { tool }) => sum + (tool === 'recall' ? 1 : READING_EFFORT), 0);
}

/** Reads what it was pointed to, recalls each point, and writes a briefing. */
export function stepLocally(desk: Desk): Step {
  const calls = callsFor(desk);
  const results = desk.history.filter(({ role }) => role === 'tool');
  const next = calls[results.length];
  if (next && !desk.stopping) {
    const { tool, argument } = next;
    const progress = effortOf(calls.slice(0, results.length + 1)) / (effortOf(calls) + 1);
    // Sleep would make a procedure of the notes, and these steps are the same for every task.
    return { tool, argument, note: '', progress, text: '', lessons: [] };
  }
  const findings = calls
    .slice(0, results.length)
    .map((call, i) => ({ ...call, result: results[i]?.content ?? '' }));
  return {
    tool: 'finish',
    argument: `${wordsOf(desk.task.title).slice(0, NAME_WORDS).join('-') || 'briefing'}.md`,
    text: writeBriefing(desk, findings),
    note: 'Wrote a briefing from memory',
    progress: 1,
    lessons: [],
  };
}
