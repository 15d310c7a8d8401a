import { useState, type ReactNode } from 'react';
import { fromLocalInput, toLocalInput } from '@/components/format/times';
import { Chips } from '@/components/ui/chips';
import { Field, Input, Textarea } from '@/components/ui/field';
import { sentenceWithValue } from '@/lib/core/facts/with-value';
import type { Fix } from '@/lib/core/schemas/curation';
import type { Memory } from '@/lib/core/schemas/memory';
import { ApplyFix } from './apply-fix';

const dayOf = (time: string): string => toLocalInput(time).slice(0, 10);

/** "It changed on a date": to a new value, or to nothing. */
export function ChangedForm({
  memory,
  onClose,
}: {
  memory: Memory;
  onClose: () => void;
}): ReactNode {
  const [today] = useState(() => dayOf(new Date().toISOString()));
  const [day, setDay] = useState(today);
  const [hasEnded, setEnded] = useState(false);
  const [value, setValue] = useState('');
  // The sentence follows the value until the curator words it.
  const [worded, setWorded] = useState<string | null>(null);
  const followed = value.trim() ? sentenceWithValue(memory, value.trim()) : null;
  const sentence = worded ?? followed ?? memory.content;

  const { validFrom } = memory;
  const firstDay = validFrom ? dayOf(validFrom) : '1000-01-01';
  const isDated = day.length === 10 && day >= firstDay && day <= today;
  const isWorded = hasEnded || (sentence.trim() !== '' && sentence !== memory.content);
  const at = (): string | undefined => {
    if (day === today) return undefined;
    return validFrom && day === firstDay ? validFrom : fromLocalInput(`${day}T00:00`);
  };
  const news = hasEnded ? {} : { content: sentence, value: value.trim() || undefined };
  const fix: Fix | null = isDated && isWorded ? { verdict: 'changed', at: at(), ...news } : null;

  return (
    <>
      <div className="grid grid-cols-2 gap-x-2 gap-y-3">
        <div className="col-span-2">
          <Chips
            label="What happened"
            value={hasEnded}
            options={[
              { value: false, label: 'Something else is true now' },
              { value: true, label: 'It just ended' },
            ]}
            onChange={setEnded}
          />
        </div>
        {!hasEnded && memory.value && (
          <Field label="New value">
            {(id) => (
              <Input
                id={id}
                value={value}
                placeholder={`was ${memory.value}`}
                onChange={({ target }) => setValue(target.value)}
              />
            )}
          </Field>
        )}
        <Field label={hasEnded ? 'Ended on' : 'Changed on'}>
          {(id) => (
            <Input
              id={id}
              type="date"
              min={firstDay}
              max={today}
              value={day}
              onChange={({ target }) => setDay(target.value)}
            />
          )}
        </Field>
        {!hasEnded && (
          <Field
            label={memory.value ? 'As a whole sentence' : 'What is true now'}
            className="col-span-2"
          >
            {(id) => (
              <Textarea
                id={id}
                value={sentence}
                onChange={({ target }) => setWorded(target.value)}
              />
            )}
          </Field>
        )}
      </div>
      {!fix && (
        <p className="text-sm text-muted">
          {isDated
            ? 'Say what is true now, and the effect is shown here.'
            : 'Choose a day from when it began up to today.'}
        </p>
      )}
      <ApplyFix memory={memory} fix={fix} onClose={onClose} />
    </>
  );
}
