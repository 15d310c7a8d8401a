import type { ReactNode } from 'react';
import { countOf, formatCount } from '@/components/format/numbers';
import { Section } from '@/components/ui/section';
import { StrengthBar } from '@/components/ui/strength-bar';
import type { Course } from '@/lib/core/schemas/course';

/** About what six rounds of right answers lead to. */
export const FULL_STRENGTH = 2;

export function Strengths({ course }: { course: Course }): ReactNode {
  const { tested, onlyRead, faded, trashed } = course.passages;
  const rows = [
    { name: 'Tested', ...tested },
    { name: 'Only read', ...onlyRead },
  ].filter(({ count }) => count > 0);
  if (rows.length === 0) return null;
  return (
    <Section title="Strength of what was learned">
      {rows.map(({ name, count, strength }) => (
        <div key={name} className="grid grid-cols-[11.5rem_minmax(0,20rem)] items-center gap-3">
          <span>
            {name} <span className="text-muted">· {countOf(count, 'passage')}</span>
          </span>
          <StrengthBar strength={strength ?? 0} full={FULL_STRENGTH} />
        </div>
      ))}
      <p className="text-sm text-muted">
        A passage starts at 0.5. Each question about it strengthens it, and what was only read
        fades.
        {faded > 0 && ` Faded so far: ${formatCount(faded)}.`}
        {trashed > 0 && ` In the trash: ${formatCount(trashed)}.`}
      </p>
    </Section>
  );
}
