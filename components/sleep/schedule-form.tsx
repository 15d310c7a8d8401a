import { useId, useState, type ReactNode } from 'react';
import { usePutAgent } from '@/components/api/use-agents';
import { useScope } from '@/components/scope/scope-context';
import { Button } from '@/components/ui/button';
import { Field, Input, NativeSelect, readForm } from '@/components/ui/field';
import { Problem } from '@/components/ui/states';
import { Toggle } from '@/components/ui/toggle';
import { CUSTOM, HOURLY, patternOf, planOf, REPEATS } from './schedule-plan';
import { describeSchedule } from './words';

export function ScheduleForm({ onClose }: { onClose: () => void }): ReactNode {
  const { id, settings } = useScope().agent;
  const [autoSleep, setAutoSleep] = useState(settings.autoSleep);
  const [plan, setPlan] = useState(() => planOf(settings.sleepSchedule));
  const put = usePutAgent();
  const toggleId = useId();
  const sleepSchedule = patternOf(plan);
  const words = describeSchedule(sleepSchedule);

  const save = (form: HTMLFormElement): void => {
    const { idle, episodes } = readForm(form);
    const counts = { sleepAfterIdleMinutes: Number(idle), sleepAfterEpisodes: Number(episodes) };
    put.mutate({ id, settings: { autoSleep, sleepSchedule, ...counts } }, { onSuccess: onClose });
  };

  return (
    <form
      aria-label="When it sleeps"
      className="grid grid-cols-2 gap-x-2 gap-y-3"
      onSubmit={(event) => {
        event.preventDefault();
        save(event.currentTarget);
      }}
    >
      <div className="col-span-2 flex items-center justify-between">
        <label htmlFor={toggleId}>Sleep by itself</label>
        <Toggle id={toggleId} checked={autoSleep} onChange={setAutoSleep} />
      </div>
      <Field label="Repeat">
        {(field) => (
          <NativeSelect
            id={field}
            autoFocus
            choices={REPEATS}
            value={plan.repeat}
            onChange={({ target }) =>
              setPlan({ ...plan, repeat: target.value, pattern: sleepSchedule })
            }
          />
        )}
      </Field>
      {plan.repeat === CUSTOM && (
        <Field label="Pattern">
          {(field) => (
            <Input
              id={field}
              required
              maxLength={100}
              className="font-mono"
              value={plan.pattern}
              onChange={({ target }) => setPlan({ ...plan, pattern: target.value })}
            />
          )}
        </Field>
      )}
      {plan.repeat !== CUSTOM && plan.repeat !== HOURLY && (
        <Field label="Time">
          {(field) => (
            <Input
              id={field}
              required
              type="time"
              value={plan.time}
              onChange={({ target }) => setPlan({ ...plan, time: target.value })}
            />
          )}
        </Field>
      )}
      <p
        aria-live="polite"
        className={`col-span-2 -mt-1.5 text-sm ${words ? 'text-muted' : 'text-bad'}`}
      >
        {words ? `${words}, by the server’s clock.` : 'That is no cron pattern. Try 0 3 * * *.'}
      </p>
      <Field label="After quiet minutes">
        {(field) => (
          <Input
            id={field}
            name="idle"
            required
            type="number"
            min={0.01}
            max={525_600}
            step="any"
            defaultValue={settings.sleepAfterIdleMinutes}
          />
        )}
      </Field>
      <Field label="After new messages">
        {(field) => (
          <Input
            id={field}
            name="episodes"
            required
            type="number"
            min={1}
            max={1_000_000}
            defaultValue={settings.sleepAfterEpisodes}
          />
        )}
      </Field>
      <div className="col-span-2 space-y-2">
        <Problem error={put.error} />
        <div className="flex gap-2">
          <Button type="submit" tone="primary" disabled={!words || put.isPending}>
            Save
          </Button>
          <Button onClick={onClose}>Cancel</Button>
        </div>
      </div>
    </form>
  );
}
