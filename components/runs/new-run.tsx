import { useState, type ReactNode } from 'react';
import { useAgents } from '@/components/api/use-agents';
import { useStatus } from '@/components/api/use-installation';
import { useStartRun } from '@/components/api/use-runs';
import { Button } from '@/components/ui/button';
import { Field, Input, readForm, Textarea } from '@/components/ui/field';
import { Modal } from '@/components/ui/modal';
import { Problem } from '@/components/ui/states';
import { useScope } from '@/components/scope/scope-context';
import { RUN_LIMITS } from '@/lib/core/runs/limits';
import { ORCHESTRATOR_AGENT, ORCHESTRATOR_RULES } from '@/lib/core/runs/orchestration';
import { InputField } from './input-field';
import { useRunsUrl } from './runs-url';
import { subtasksOf } from './task/subtasks';

const KINDS = {
  model: 'The connected model reads, plans and does the work, within its daily budget.',
  local:
    'No model is connected, so the plan follows your tasks or the input’s headings, and each agent writes a cited briefing from its memory.',
};

export function NewRun({ onClose }: { onClose: () => void }): ReactNode {
  const [, setUrl] = useRunsUrl();
  const { users } = useScope();
  const reasoner = useStatus().data?.reasoner;
  const agents = useAgents().data?.filter(({ id }) => id !== ORCHESTRATOR_AGENT) ?? [];
  const start = useStartRun();
  const [input, setInput] = useState('');

  function submit(form: HTMLFormElement): void {
    const { goal = '', tasks = '', user = '' } = readForm(form);
    const chosen = new FormData(form).getAll('agents').filter((id) => typeof id === 'string');
    const request = {
      goal,
      execute: true,
      agents: chosen,
      input: input.trim() ? input : undefined,
      user: user.trim() || undefined,
      tasks: subtasksOf('task', tasks, false, () => false),
    };
    start.mutate(request, {
      onSuccess({ id }) {
        onClose();
        void setUrl({ run: id });
      },
    });
  }

  return (
    <Modal label="New run" onClose={onClose}>
      <form
        className="space-y-3 p-5"
        onSubmit={(event) => {
          event.preventDefault();
          if (!start.isPending) submit(event.currentTarget);
        }}
      >
        <div>
          <p aria-hidden className="font-semibold">
            New run
          </p>
          <p className="text-muted">{reasoner && KINDS[reasoner]}</p>
        </div>
        <Field label="Goal">
          {(id) => <Textarea id={id} name="goal" required maxLength={RUN_LIMITS.goalChars} />}
        </Field>
        <InputField value={input} onChange={setInput} />
        <Field label="Tasks" hint="one a line; with none, it plans them">
          {(id) => <Textarea id={id} name="tasks" className="min-h-12" />}
        </Field>
        <fieldset className="min-w-0 space-y-1">
          <legend className="text-sm font-medium text-muted">Agents that may take tasks</legend>
          <div className="max-h-36 overflow-y-auto">
            {agents.map(({ id, name, role }) => (
              <label key={id} className="flex h-6 items-center gap-2">
                <input
                  type="checkbox"
                  name="agents"
                  value={id}
                  defaultChecked={agents.length <= ORCHESTRATOR_RULES.agents}
                  className="shrink-0 accent-accent"
                />
                <span className="max-w-full shrink-0 truncate">{name}</span>
                <span className="truncate text-sm text-muted">{role}</span>
              </label>
            ))}
          </div>
          {agents.length === 0 && <p>There is no agent yet. Create one, and give it memories.</p>}
        </fieldset>
        <Field label="User" hint="optional; recalls and lessons stay in their scope">
          {(id) => (
            <>
              <Input id={id} name="user" list={`${id}-users`} placeholder="A user’s id" />
              <datalist id={`${id}-users`}>
                {users.map((user) => (
                  <option key={user.id} value={user.id} label={user.name} />
                ))}
              </datalist>
            </>
          )}
        </Field>
        <Problem error={start.error} />
        <div className="flex justify-end gap-2">
          <Button onClick={onClose}>Cancel</Button>
          <Button type="submit" tone="primary" disabled={start.isPending || agents.length === 0}>
            Start the run
          </Button>
        </div>
      </form>
    </Modal>
  );
}
