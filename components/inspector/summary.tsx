import type { ReactNode } from 'react';
import { countOf } from '@/components/format/numbers';
import { Facts, Section } from '@/components/ui/section';
import { StrengthBar } from '@/components/ui/strength-bar';
import type { Memory } from '@/lib/core/schemas/memory';
import { Filing } from './filing';
import { Forecast } from './forecast';
import { Lineage } from './lineage';
import { Relations } from './relations';

export function Summary({ memory }: { memory: Memory }): ReactNode {
  const usage = `recalled ${countOf(memory.candidates, 'time')}, used ${countOf(memory.uses, 'time')}`;
  return (
    <div className="space-y-5">
      <Section title={`Strength ${memory.strength.toFixed(1)}`} aside={usage}>
        {memory.status === 'active' && <Forecast memory={memory} />}
      </Section>
      <ByPerspective strengths={memory.perspectives} />
      <Lineage memory={memory} side="sourceOf" />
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
