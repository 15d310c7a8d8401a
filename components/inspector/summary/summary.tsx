import type { ReactNode } from 'react';
import { countOf, formatCount } from '@/components/format/numbers';
import { formatDate } from '@/components/format/times';
import { WhyNotButton } from '@/components/recall/why-not-button';
import { Facts, Section } from '@/components/ui/section';
import { StrengthBar } from '@/components/ui/strength-bar';
import type { MemoryChange } from '@/lib/core/schemas/change';
import type { Memory } from '@/lib/core/schemas/memory';
import { Filing } from './filing';
import { Lineage } from './lineage';
import { SleepLink } from '../origin-links';
import { TrackRecord } from './record';
import { Relations } from './relations';
import { StrengthCurve } from './strength-curve';
import { Values } from '../succession';

interface SummaryProps {
  memory: Memory;
  /** Its latest changes. */
  changes?: MemoryChange[];
}

export function Summary({ memory, changes }: SummaryProps): ReactNode {
  const slept = changes?.find(({ cause, action }) => cause === 'sleep' && action === 'created');
  const usage = `recalled ${countOf(memory.candidates, 'time')}, used ${formatCount(memory.uses)}`;
  return (
    <div className="space-y-5">
      {memory.kind === 'fact' && <Values memory={memory} />}
      {memory.kind === 'procedure' && <TrackRecord memory={memory} />}
      <Section
        title={`Strength ${memory.strength.toFixed(1)} · ${usage}`}
        aside={
          <span className="-my-1.5 *:border-0! *:px-0! *:text-accent *:hover:bg-panel! *:hover:underline">
            <WhyNotButton memory={memory} />
          </span>
        }
      >
        <StrengthCurve memory={memory} />
      </Section>
      <ByPerspective strengths={memory.perspectives} />
      <Lineage
        memory={memory}
        side="sourceOf"
        aside={
          slept && <SleepLink change={slept} text={`in the sleep of ${formatDate(slept.at)}`} />
        }
      />
      <Lineage memory={memory} side="derivedFrom" />
      <Relations id={memory.id} />
      <Filing memory={memory} />
    </div>
  );
}

function ByPerspective({ strengths }: { strengths: Memory['perspectives'] }): ReactNode {
  const rows = Object.entries(strengths);
  if (rows.length === 0) return null;
  const full = Math.max(1, Math.ceil(Math.max(...Object.values(strengths))));
  return (
    <Section title="By perspective">
      <Facts
        rows={rows.map(([name, strength]) => [
          name,
          <StrengthBar key={name} strength={strength} full={full} />,
        ])}
      />
    </Section>
  );
}
