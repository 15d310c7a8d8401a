import { invalidRequest } from '../errors';
import { shorten } from '../label';
import { LIMITS } from '../limits';
import type { Point } from '../schemas/run-details';
import type { Lesson, NewArtifact, Report } from '../schemas/run-requests';
import { RUN_LIMITS } from './limits';

const MAX_POINTS = 120;
const STEP_CHARS = 500;

/** An attempt's sealed `body`. Lessons and steps leave it when they become memories. */
export interface AttemptState {
  tokens: number;
  points: Point[];
  lessons: Lesson[];
  steps: string[];
  /** Memories that it used and that its key may only read. */
  readOnlyIds: string[];
  startedAt: string;
}

export function newAttemptState(startedAt: string): AttemptState {
  return { tokens: 0, points: [], lessons: [], steps: [], readOnlyIds: [], startedAt };
}

export function lessonsOf({ lessons = [] }: Report): Lesson[] {
  return lessons.map((lesson) => (typeof lesson === 'string' ? { content: lesson } : lesson));
}

export function artifactsOf({ artifacts = [] }: Report): NewArtifact[] {
  return artifacts.map((artifact) =>
    typeof artifact === 'string' ? { name: artifact } : artifact,
  );
}

export function checkAttemptLimit(field: string, count: number, limit: number): void {
  if (count <= limit) return;
  throw invalidRequest(`${field}: an attempt may hold at most ${limit}.`);
}

/** Sending the same report again adds nothing. */
export function withReport(state: AttemptState, report: Report): AttemptState {
  const all = [...state.lessons, ...lessonsOf(report)];
  const lessons = [...new Map(all.map((lesson) => [lesson.content, lesson])).values()];
  checkAttemptLimit('lessons', lessons.length, RUN_LIMITS.lessonsPerAttempt);
  return {
    ...state,
    tokens: report.tokens ?? state.tokens,
    points: withPoint(state.points, report),
    lessons,
    steps: withStep(state.steps, report),
  };
}

function withPoint(points: Point[], report: Report): Point[] {
  const last = points.at(-1);
  const contextUsed = report.contextUsed ?? last?.contextUsed;
  const progress = report.status === 'done' ? 1 : report.progress;
  if (contextUsed === undefined) return points;
  if (last?.progress === progress && last.contextUsed === contextUsed) return points;
  const kept = points.length < MAX_POINTS ? points : points.filter((_, i) => i % 2 === 0);
  return [...kept, { progress, contextUsed }];
}

/** Past the limit the last step gives way, so that the steps still end as the attempt did. */
function withStep(steps: string[], { note }: Report): string[] {
  const step = note && shorten(note, STEP_CHARS);
  if (!step || step === steps.at(-1)) return steps;
  return [...steps.slice(0, LIMITS.listItems - 1), step];
}
