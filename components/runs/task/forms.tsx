import type { ReactNode } from 'react';
import { useAgents } from '@/components/api/use-agents';
import { Field, Textarea } from '@/components/ui/field';
import { LongText } from '@/components/ui/long-text';
import { RUN_LIMITS } from '@/lib/core/runs/limits';
import { isAtWork } from '@/lib/core/runs/state';
import type { TaskSummary } from '@/lib/core/schemas/run';
import type { Plan } from '../tree/rows';
import { OrderForm } from './order-form';
import { subtasksOf } from './subtasks';

interface FormProps {
  task: TaskSummary;
  onDone: () => void;
}

export function AnswerForm({ task, onDone }: FormProps): ReactNode {
  const question = task.question ?? undefined;
  return (
    <OrderForm
      taskId={task.id}
      action="Send answer"
      orderOf={({ answer = '' }) => ({ action: 'answer', body: { answer, question } })}
      onSent={onDone}
    >
      <p className="font-medium">
        <LongText text={question ?? 'It is blocked, and did not say why.'} firstChars={600} />
      </p>
      <Textarea
        required
        name="answer"
        aria-label="Your answer"
        placeholder="Your answer"
        maxLength={RUN_LIMITS.remarkChars}
        className="min-h-14"
      />
    </OrderForm>
  );
}

export function SplitForm({ task, plan, onDone }: FormProps & { plan: Plan }): ReactNode {
  const stops = isAtWork(task.status);
  return (
    <OrderForm
      taskId={task.id}
      action={stops ? 'Stop and split' : 'Split'}
      orderOf={({ titles = '', inTurn }) => ({
        action: 'split',
        body: { tasks: subtasksOf(task.key, titles, !!inTurn, (key) => plan.byKey.has(key)) },
      })}
      onSent={onDone}
      onClose={onDone}
    >
      <Field label="What is left to do" hint="one subtask a line">
        {(id) => (
          <Textarea id={id} name="titles" autoFocus required={!stops} className="min-h-20" />
        )}
      </Field>
      <label className="flex items-center gap-2">
        <input type="checkbox" name="inTurn" className="accent-accent" /> Each waits for the one
        before
      </label>
      {stops && (
        <p className="text-sm text-muted">
          What it has made so far is kept. With no subtasks, its orchestrator is left to split it.
        </p>
      )}
    </OrderForm>
  );
}

export function ReassignForm({ task, onDone }: FormProps): ReactNode {
  const others = useAgents().data?.filter(({ id }) => id !== task.agent);
  return (
    <OrderForm
      taskId={task.id}
      action="Hand over"
      orderOf={({ agent = '' }) => ({ action: 'reassign', body: { agent } })}
      onSent={onDone}
      onClose={onDone}
    >
      <Field label="Agent">
        {(id) => (
          <select
            id={id}
            name="agent"
            autoFocus
            required
            className="h-7 w-full rounded border bg-panel px-2"
          >
            {others?.map((agent) => (
              <option key={agent.id} value={agent.id}>
                {[agent.name, agent.role].filter(Boolean).join(' · ')}
              </option>
            ))}
          </select>
        )}
      </Field>
      <p className="text-sm text-muted">
        {others?.length === 0
          ? 'There is no other agent yet. Create one in the agent menu.'
          : 'The new agent starts afresh, with its own memory.'}
      </p>
    </OrderForm>
  );
}
