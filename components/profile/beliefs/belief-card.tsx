import { useState, type ReactNode } from 'react';
import { formatCount } from '@/components/format/numbers';
import { capitalise } from '@/components/format/words';
import { BeliefRow, Earlier } from './belief-row';
import type { BeliefGroup } from './group-beliefs';

const FIRST_ROWS = 8;

export function BeliefCard({ group: { name, current, ended } }: { group: BeliefGroup }): ReactNode {
  const [showsAll, setShowsAll] = useState(false);
  const rows = [
    ...current.map(({ fact, earlier }) => (
      <BeliefRow key={fact.id} memory={fact} earlier={earlier} />
    )),
    ...ended.map((fact) => (
      <li key={fact.id} className="px-4 py-0.5">
        <Earlier fact={fact} text={`No longer current: ${fact.content}`} />
      </li>
    )),
  ];
  return (
    <section
      aria-label={capitalise(name)}
      className="mb-4 break-inside-avoid rounded-lg border bg-panel pb-2"
    >
      <h3 className="flex gap-2 px-4 pt-3 pb-1.5 font-semibold">
        {capitalise(name)}
        {current.length > 0 && (
          <span className="font-normal text-muted">{formatCount(current.length)}</span>
        )}
      </h3>
      <ul>{showsAll ? rows : rows.slice(0, FIRST_ROWS)}</ul>
      {rows.length > FIRST_ROWS && (
        <button
          type="button"
          aria-expanded={showsAll}
          className="mx-4 py-1 text-sm text-accent hover:underline"
          onClick={() => setShowsAll(!showsAll)}
        >
          {showsAll ? 'Show fewer' : `Show all ${formatCount(rows.length)}`}
        </button>
      )}
    </section>
  );
}
