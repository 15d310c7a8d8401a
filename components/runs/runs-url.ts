import {
  parseAsString,
  parseAsStringLiteral,
  useQueryStates,
  type UseQueryStatesReturn,
} from 'nuqs';
import { useScope } from '@/components/scope/scope-context';
import { logKindSchema } from '@/lib/core/schemas/run-details';

export const TASK_FILTERS = ['attention', 'running', 'unfinished'] as const;
export type TaskFilter = (typeof TASK_FILTERS)[number];

const PARTS = ['summary', 'memory', 'transcript', 'artifacts', 'json'] as const;
export type TaskPart = (typeof PARTS)[number];

const runsParams = {
  view: parseAsStringLiteral(['runs', 'expertise']).withDefault('runs'),
  status: parseAsStringLiteral(['live', 'finished']),
  run: parseAsString,
  task: parseAsString,
  /** The task panel's tab. `tab` is the memory inspector's. */
  part: parseAsStringLiteral(PARTS).withDefault('summary'),
  q: parseAsString.withDefault(''),
  show: parseAsStringLiteral(TASK_FILTERS),
  log: parseAsStringLiteral(logKindSchema.options),
  memory: parseAsString,
};

export function useRunsUrl(): UseQueryStatesReturn<typeof runsParams> {
  return useQueryStates(runsParams, { history: 'push' });
}

/** Opens a task's panel, in place of any memory's; null closes it. */
export function useOpenTask(): (id: string | null, part?: TaskPart) => void {
  const [, setUrl] = useRunsUrl();
  return (task, part = 'summary') => void setUrl({ task, part, memory: null });
}

export function useRunsHref(): (params?: {
  run?: string;
  task?: string;
  part?: TaskPart;
}) => string {
  const { href } = useScope();
  return (params) => href('/runs', params);
}
