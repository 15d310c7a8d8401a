import { CalendarRange } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { formatTime, fromLocalInput, toLocalInput } from '@/components/format/times';
import { Button } from '@/components/ui/button';
import { Field, Input } from '@/components/ui/field';
import { Popover } from '@/components/ui/popover';
import { HOUR_MS } from '@/lib/core/durations';
import { timeSchema } from '@/lib/core/schemas/common';
import { useActivityUrl } from '../activity-url';

const SPANS = { 'Last hour': 1, 'Last day': 24, 'Last week': 7 * 24 };

function hoursAgo(hours: number): string {
  return new Date(Date.now() - hours * HOUR_MS).toISOString();
}

function readable(time: string | null): string | undefined {
  return timeSchema.safeParse(time).data;
}

function nameOfSpan(from?: string, to?: string): string {
  if (from && to) return `${formatTime(from)} to ${formatTime(to)}`;
  if (from) return `Since ${formatTime(from)}`;
  return to ? `Before ${formatTime(to)}` : 'Any time';
}

export function TimeFilter(): ReactNode {
  const [url, setUrl] = useActivityUrl();
  const times = { from: readable(url.from), to: readable(url.to) };
  const [isOpen, setOpen] = useState(false);
  const since = (hours: number): void => {
    void setUrl({ from: hoursAgo(hours), to: null });
    setOpen(false);
  };
  const trigger = (
    <Button className="max-w-full">
      <CalendarRange className="text-muted" />
      <span className="truncate">{nameOfSpan(times.from, times.to)}</span>
    </Button>
  );
  return (
    <Popover label="Time" trigger={trigger} open={isOpen} onOpenChange={setOpen}>
      <div className="space-y-3 p-3">
        <div className="flex gap-1.5">
          {Object.entries(SPANS).map(([name, hours]) => (
            <Button key={name} onClick={() => since(hours)}>
              {name}
            </Button>
          ))}
        </div>
        {(['from', 'to'] as const).map((end) => (
          <Field key={end} label={end === 'from' ? 'From' : 'Before'}>
            {(id) => (
              <Input
                id={id}
                type="datetime-local"
                max="8999-12-31T23:59"
                defaultValue={times[end] && toLocalInput(times[end])}
                onChange={({ target: { value } }) => {
                  // A year that is still being typed is no time yet.
                  const time = value ? readable(fromLocalInput(value)) : null;
                  if (time !== undefined) void setUrl({ [end]: time }, { history: 'replace' });
                }}
              />
            )}
          </Field>
        ))}
      </div>
    </Popover>
  );
}
