import {
  CircleCheck,
  Eraser,
  History,
  Plus,
  RefreshCw,
  RotateCcw,
  Strikethrough,
  Trash2,
  type LucideIcon,
} from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { formatCount } from '@/components/format/numbers';
import { KIND_NAMES } from '@/components/format/words';
import { Badge } from '@/components/ui/badge';
import { Section } from '@/components/ui/section';
import { Pending, Problem } from '@/components/ui/states';
import type { Effect, Fate } from '@/lib/core/schemas/curation';

const FIRST_SHOWN = 3;

const FATES: Record<Fate, [name: string, icon: LucideIcon, tone?: 'good' | 'bad' | 'accent']> = {
  erased: ['Erased, with all history', Eraser, 'bad'],
  redacted: ['Kept, with its words blanked out', Strikethrough, 'bad'],
  trashed: ['Moved to the trash', Trash2, 'bad'],
  superseded: ['Kept as history', History],
  created: ['Believed from now on', Plus, 'good'],
  reinstated: ['Believed again', RotateCcw, 'good'],
  outdated: ['Marked outdated in recall', History],
  rebuilt: ['Rebuilt without it', RefreshCw, 'accent'],
  kept: ['Related, and left as it is', CircleCheck],
};

interface EffectsProps {
  effects: Effect[] | undefined;
  query: { error: Error | null; isPlaceholderData: boolean; refetch: () => unknown };
  /** What else happens. */
  children?: ReactNode;
}

/** The preview of a fix or an erase. */
export function Effects({ effects, query, children }: EffectsProps): ReactNode {
  if (query.error) return <Problem error={query.error} />;
  if (!effects) return <Pending query={query} />;
  return (
    <Section title="What will happen">
      <div
        aria-busy={query.isPlaceholderData}
        className="space-y-2.5 rounded border bg-page px-3 py-2.5 wrap-anywhere"
      >
        {effects.map((effect) => (
          <Group key={effect.fate} {...effect} />
        ))}
        {children}
      </div>
    </Section>
  );
}

function Group({ fate, total, memories }: Effect): ReactNode {
  const [name, icon, tone] = FATES[fate];
  const [isOpen, setOpen] = useState(false);
  const shown = isOpen ? memories : memories.slice(0, FIRST_SHOWN);
  const more = `and ${formatCount(total - shown.length)} more`;
  return (
    <div role="group" aria-label={name}>
      <Badge icon={icon} tone={tone}>
        <span className="font-semibold">{name}</span>
      </Badge>
      <ul className="space-y-0.5 pl-4">
        {shown.map(({ id, kind, text }) => (
          <li key={id} className="line-clamp-2">
            <span className="mr-1 text-sm text-muted">{KIND_NAMES[kind]}</span> {text}
          </li>
        ))}
        {total > shown.length && (
          <li className="text-sm text-muted">
            {isOpen ? (
              more
            ) : (
              <button type="button" className="text-accent underline" onClick={() => setOpen(true)}>
                {more}
              </button>
            )}
          </li>
        )}
      </ul>
    </div>
  );
}
