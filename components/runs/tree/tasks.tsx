import { ChevronsDownUp, ChevronsUpDown, ListTree, SearchX } from 'lucide-react';
import { useMemo, useState, type ReactNode } from 'react';
import { Button, IconButton } from '@/components/ui/button';
import { Toolbar } from '@/components/ui/page-header';
import { SearchInput } from '@/components/ui/search-input';
import { Select, type Option } from '@/components/ui/select';
import { Empty } from '@/components/ui/states';
import type { RunSummary } from '@/lib/core/schemas/run';
import { useRunsUrl, type TaskFilter } from '../runs-url';
import { matchingKeys, type Plan } from './rows';
import { TaskTree } from './task-tree';

/** A tree that fits on a screen needs no search. */
const SEARCHED_FROM_TASKS = 16;

const FILTERS: Option<TaskFilter | null>[] = [
  { value: null, label: 'All tasks' },
  { value: 'attention', label: 'Needs attention' },
  { value: 'running', label: 'Running' },
  { value: 'unfinished', label: 'Not done' },
];

/** A run's tree, under the controls that narrow it. */
export function Tasks(props: { run: RunSummary; plan: Plan; nowMs: number }): ReactNode {
  const { plan } = props;
  const [{ q, show }, setUrl] = useRunsUrl();
  const only = useMemo(() => matchingKeys(plan, q, show), [plan, q, show]);
  const [collapsed, setCollapsed] = useState(new Set<string>());

  function filter(by: { q?: string; show?: TaskFilter | null }): void {
    setCollapsed(new Set());
    void setUrl(by, { history: 'replace' });
  }

  if (plan.tasks.length === 0) {
    return (
      <Empty icon={ListTree} title="No tasks yet">
        They appear here as the orchestrator adds them.
      </Empty>
    );
  }
  const parents = plan.tasks.filter(({ subtree }) => subtree).map(({ key }) => key);
  const folds = collapsed.size === 0;
  return (
    <>
      {(only || plan.tasks.length >= SEARCHED_FROM_TASKS) && (
        <Toolbar>
          <SearchInput
            hotkey
            label="Find a task or an agent"
            value={q}
            onChange={(text) => filter({ q: text })}
          />
          <Select
            label="Show"
            value={show}
            options={FILTERS}
            onChange={(chosen) => filter({ show: chosen })}
          />
          <IconButton
            tone="plain"
            icon={folds ? ChevronsDownUp : ChevronsUpDown}
            label={folds ? 'Collapse all' : 'Expand all'}
            disabled={parents.length === 0}
            onClick={() => setCollapsed(new Set(folds ? parents : []))}
          />
        </Toolbar>
      )}
      {only?.size === 0 ? (
        <Empty
          icon={SearchX}
          title="No task matches"
          actions={<Button onClick={() => filter({ q: '', show: null })}>Clear filters</Button>}
        />
      ) : (
        <TaskTree {...props} only={only} collapsed={collapsed} onCollapse={setCollapsed} />
      )}
    </>
  );
}
