import { citedNumbers, replaceCitations } from '@/lib/core/chat/citations';
import { labelOf, shorten } from '@/lib/core/label';
import { LIMITS } from '@/lib/core/limits';
import { RUN_LIMITS } from '@/lib/core/runs/limits';
import { readTokensOf } from '@/lib/core/runs/orchestration';
import type { Report } from '@/lib/core/schemas/run-requests';
import { clipToTokens } from '@/lib/core/text/tokens';
import type { Step } from '@/lib/reasoning/working';
import { getArtifact } from '@/lib/runs/read/artifacts';
import { readPiece } from '@/lib/runs/run-input';
import { recallFor } from '../recall-for';
import { artifactsFor, MEMORY_CHARS, numberFor, type Sitting } from './desk';

const RECALLED = 5;
const LABEL_CHARS = 70;
const PASSAGE_CHARS = 800;
const LESSONS = 3;
const PAGE = /\s+#(\d{1,4})$/;

/** What the specialist is told, and what its step adds to the report. A misuse is told, not thrown. */
export interface Outcome extends Partial<Report> {
  result: string;
}

type Tool = (sitting: Sitting, step: Step) => Outcome | Promise<Outcome>;

const recall: Tool = async (sitting, { argument }) => {
  if (!argument.trim()) return { result: 'Give a query as the argument.' };
  const found = await recallFor(sitting.turn, sitting.agent, { query: argument, limit: RECALLED });
  const lines = found.flatMap((memory) => {
    const number = numberFor(sitting, memory.id);
    // The desk has only samples of a long memory.
    const isLong = memory.passage && memory.content.length > MEMORY_CHARS;
    const text = isLong
      ? shorten(memory.passage ?? '', PASSAGE_CHARS)
      : labelOf(memory, LABEL_CHARS);
    return number === null ? [] : `[${number}] ${replaceCitations(text, (n) => `(${n})`)}`;
  });
  return { result: lines.join('\n') || 'Nothing is remembered on this.' };
};

const readInput: Tool = async ({ turn: { ctx, run, state } }, { argument }) => {
  const text = await readPiece(ctx, run.id, Number(/\d{1,6}/.exec(argument)?.[0] ?? 0));
  const missing =
    state.pieces > 0 ? `Give a number from 1 to ${state.pieces}.` : 'There is no input.';
  return { result: text ?? missing };
};

/** Its citations get this attempt's numbers, so that they can be passed on. */
const readArtifact: Tool = async (sitting, { argument }) => {
  const { ctx, state } = sitting.turn;
  const wanted = argument.replace(PAGE, '').trim();
  const listed = artifactsFor(sitting).find(({ name }) => name === wanted);
  if (!listed) return { result: 'There is no artifact of that name.' };
  const { content, citations } = await getArtifact(ctx, listed.id);
  const page = Number(PAGE.exec(argument)?.[1] ?? 1);
  let rest = content ?? '';
  let text = '';
  for (let n = 0; n < page; n++) {
    text = clipToTokens(rest, readTokensOf(state.contextTokens));
    rest = rest.slice(text.length);
  }
  const renumbered = replaceCitations(text, (theirs) => {
    const cited = citations.find(({ number }) => number === theirs);
    const number = cited && numberFor(sitting, cited.memory.id);
    return number ? `[${number}]` : '';
  });
  const more = rest ? `\n\n(Continued on page ${page + 1}.)` : '';
  return { result: renumbered + more || 'There is no such page.' };
};

export function write({ shownIds }: Sitting, { argument, text }: Step): Outcome {
  if (!text.trim()) return { result: 'Nothing was written: the text is empty.' };
  const name = shorten(argument, LIMITS.nameChars) || 'result.md';
  return {
    result: `Stored ${name}.`,
    artifacts: [{ name, content: text.slice(0, RUN_LIMITS.artifactChars) }],
    used: citedNumbers(text).flatMap((number) => shownIds[number - 1] ?? []),
  };
}

function remarks(texts: string[]): string[] {
  return texts.map((text) => shorten(text, RUN_LIMITS.remarkChars)).filter(Boolean);
}

export const TOOL_OF: Record<Step['tool'], Tool> = {
  recall,
  read_input: readInput,
  read_artifact: readArtifact,
  write,
  report: (_sitting, { argument }) => ({ result: 'Reported.', problems: remarks([argument]) }),
  ask(_sitting, { argument, note }) {
    const [question] = remarks([argument, note]);
    return { result: question ? 'A person has been asked.' : 'Give a question.', question };
  },
  finish(sitting, step) {
    const { artifacts, attempt } = sitting.task;
    if (!step.text.trim() && !artifacts.some((artifact) => artifact.attempt === attempt)) {
      return { result: 'Not finished: nothing has been written. Give the result as the text.' };
    }
    const lessons = remarks(step.lessons).slice(0, LESSONS);
    return { ...write(sitting, step), result: 'Finished.', status: 'done', lessons };
  },
};
