import { Plus, X } from 'lucide-react';
import { useId, useState, type ComponentProps, type ReactNode } from 'react';
import { capitalise } from '@/components/format/words';
import { Button, IconButton } from '@/components/ui/button';
import { Chips } from '@/components/ui/chips';
import { Input } from '@/components/ui/field';
import { optionsOf } from '@/components/ui/select';
import { Toggle } from '@/components/ui/toggle';
import { RANKING_PRESETS, type AgentSettings, type Ranking } from '@/lib/core/agent-settings';
import type { Masking } from '@/lib/core/schemas/masking';
import { MASKING_NAMES, scaled } from './setting-words';

interface ControlProps<Value> {
  value: Value;
  onChange: (value: Value) => void;
}

type NumberInputProps = ControlProps<number> &
  Omit<ComponentProps<'input'>, 'value' | 'onChange'> & { scale?: number };

/** An empty box is NaN, which the schema refuses. */
export function NumberInput({ value, onChange, scale = 1, ...input }: NumberInputProps): ReactNode {
  // While it has the focus it shows what was typed, which rounding must not rewrite.
  const [typed, setTyped] = useState<string | null>(null);
  return (
    <Input
      type="number"
      step="any"
      className="w-24! tabular-nums"
      value={typed ?? (Number.isNaN(value) ? '' : scaled(value, scale))}
      onChange={({ target }) => {
        setTyped(target.value);
        onChange(scaled(target.valueAsNumber, 1 / scale));
      }}
      onBlur={() => setTyped(null)}
      {...input}
    />
  );
}

const RANKINGS = optionsOf({ relevance: 'Relevance', habit: 'Habit', own: 'Own weights' });

export function RankingControl({ value, onChange }: ControlProps<Ranking>): ReactNode {
  const weights = typeof value === 'string' ? RANKING_PRESETS[value] : value;
  return (
    <div className="space-y-2">
      <Chips<Extract<Ranking, string> | 'own'>
        label="Order of results"
        value={typeof value === 'string' ? value : 'own'}
        options={RANKINGS}
        onChange={(chosen) => onChange(chosen === 'own' ? weights : chosen)}
      />
      {typeof value !== 'string' && (
        <div className="flex gap-2">
          {(['relevance', 'strength', 'recency'] as const).map((part) => (
            <label key={part} className="grid gap-1 text-sm text-muted *:text-base *:text-ink">
              {capitalise(part)}
              <NumberInput
                value={value[part]}
                onChange={(weight) => onChange({ ...value, [part]: weight })}
              />
            </label>
          ))}
        </div>
      )}
    </div>
  );
}

export function MaskingControl({ value, onChange }: ControlProps<Masking>): ReactNode {
  const id = useId();
  return (
    <div role="group" aria-label="Mask in incoming text" className="space-y-2">
      {(Object.keys(MASKING_NAMES) as (keyof Masking)[]).map((what) => (
        <div key={what} className="flex items-center gap-2">
          <Toggle
            id={id + what}
            checked={value[what]}
            onChange={(isOn) => onChange({ ...value, [what]: isOn })}
          />
          <label htmlFor={id + what}>{MASKING_NAMES[what]}</label>
        </div>
      ))}
    </div>
  );
}

export function RetentionControl({
  value: steps,
  onChange,
}: ControlProps<AgentSettings['retention']>): ReactNode {
  const { uses: lastUses, keeps: lastKeeps } = steps.at(-1) ?? { uses: 0, keeps: 1 };
  return (
    <div className="space-y-1.5">
      {steps.map((step, index) => (
        <div
          key={index}
          className="flex items-center gap-2 whitespace-nowrap text-muted *:[input]:text-ink"
        >
          <NumberInput
            aria-label={`Percent kept in step ${index + 1}`}
            scale={100}
            value={step.keeps}
            onChange={(keeps) => onChange(steps.with(index, { ...step, keeps }))}
          />
          % from
          <NumberInput
            aria-label={`Uses in step ${index + 1}`}
            className="w-16! tabular-nums"
            disabled={index === 0}
            value={step.uses}
            onChange={(uses) => onChange(steps.with(index, { ...step, uses }))}
          />
          uses
          {index > 0 && (
            <IconButton
              icon={X}
              label={`Remove step ${index + 1}`}
              onClick={() => onChange(steps.toSpliced(index, 1))}
            />
          )}
        </div>
      ))}
      <Button
        tone="quiet"
        onClick={() => onChange([...steps, { uses: 2 * lastUses + 1, keeps: lastKeeps }])}
      >
        <Plus /> Add a step
      </Button>
    </div>
  );
}
