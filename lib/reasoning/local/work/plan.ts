import { chunksOf } from '@/lib/core/chunks';
import { shorten } from '@/lib/core/label';
import type { SummaryLine } from '@/lib/core/runs/input-summary';
import { ORCHESTRATOR_RULES } from '@/lib/core/runs/orchestration';
import type { Overview, ProposedTask, StoppedTask } from '../../working';

const TITLE_CHARS = 80;
/** A piece fills an eighth of a context at most. */
const PIECES_PER_TASK = 3;
const BRIEFINGS = 'briefings';

function task(key: string, title: string, fields: Partial<ProposedTask> = {}): ProposedTask {
  return { key, title, description: '', parent: null, dependsOn: [], pieces: [], ...fields };
}

function titleOf({ heading, gist }: SummaryLine): string {
  return heading ?? (shorten(gist, TITLE_CHARS) || 'The input');
}

/** Lines in a row under one heading. What comes before the first heading is background. */
function sectionsOf(summary: SummaryLine[]): { title: string; pieces: number[] }[] {
  const [first, second] = summary;
  const hasPreamble = first?.heading === null && Boolean(second?.heading);
  const sections: { title: string; pieces: number[] }[] = [];
  for (const line of summary.slice(hasPreamble ? 1 : 0)) {
    const last = sections.at(-1);
    if (last?.title === line.heading) last.pieces.push(...line.pieces);
    else sections.push({ title: titleOf(line), pieces: [...line.pieces] });
  }
  return sections;
}

/** A briefing for each section of the input, then one that gathers them. */
export function planLocally({ goal, summary }: Overview): ProposedTask[] {
  const sections = sectionsOf(summary);
  const pieceCount = sections.reduce((sum, { pieces }) => sum + pieces.length, 0);
  if (sections.length <= 1 && pieceCount <= PIECES_PER_TASK) {
    return [task('briefing', shorten(goal, TITLE_CHARS), { pieces: sections[0]?.pieces ?? [] })];
  }
  const size = Math.max(
    PIECES_PER_TASK,
    Math.ceil(pieceCount / (ORCHESTRATOR_RULES.plannedTasks / 4)),
  );
  const briefings = sections.flatMap(({ title, pieces }, i) => {
    const key = `section-${i + 1}`;
    if (pieces.length <= size) return task(key, title, { parent: BRIEFINGS, pieces });
    const parts = chunksOf(pieces, size).map((part, n) =>
      task(`${key}.${n + 1}`, `${title}, part ${n + 1}`, { parent: key, pieces: part }),
    );
    return [task(key, title, { parent: BRIEFINGS }), ...parts];
  });
  return [
    task(BRIEFINGS, 'Brief on each section'),
    ...briefings,
    task('summary', 'Gather the briefings', { dependsOn: [BRIEFINGS] }),
  ];
}

/** Pieces are worked through in order, so its progress tells which are left. */
export function splitLocally({ title, pieces, progress }: StoppedTask): ProposedTask[] {
  const left = pieces.slice(Math.min(pieces.length - 1, Math.floor(progress * pieces.length)));
  if (left.length < 2) return [task('rest', `${title}, the rest`, { pieces: left })];
  return chunksOf(left, Math.ceil(left.length / 2)).map((part, i) =>
    task(`${i + 1}`, `${title}, part ${i + 1}`, { pieces: part }),
  );
}
