import {
  Archive,
  FolderTree,
  Lightbulb,
  Link2,
  Merge,
  PencilLine,
  ScrollText,
  Sunset,
  type LucideIcon,
} from 'lucide-react';
import type { ReactNode } from 'react';
import { isUnderWay, useEntries } from '@/components/api/use-sleeps';
import { formatCount } from '@/components/format/numbers';
import { capitalise } from '@/components/format/words';
import type { Section, SleepSummary } from '@/lib/core/schemas/sleep';
import { EntryList } from './entry-list';
import { useSleepUrl } from './sleep-url';
import { sectionsIn, sectionWord } from './words';

const SECTIONS: Record<Section, { icon: LucideIcon; about: string }> = {
  learned: { icon: Lightbulb, about: 'What it did not know before' },
  refined: { icon: PencilLine, about: 'What new evidence changed' },
  merged: { icon: Merge, about: 'Duplicates, now one' },
  retired: { icon: Archive, about: 'What no longer holds' },
  linked: { icon: Link2, about: 'How things hang together' },
  topics: { icon: FolderTree, about: 'Opened, split or joined' },
  summarised: { icon: ScrollText, about: 'Old messages in brief' },
  faded: { icon: Sunset, about: 'Archived, and still found by search' },
};

const PAGE_ENTRIES = { amongOthers: 6, alone: 40 };

/** A tile for each section that has entries, and below them all sections, or the chosen one. */
export function ReportSections({ sleep }: { sleep: SleepSummary }): ReactNode {
  const [url, setUrl] = useSleepUrl();
  const sections = sectionsIn(sleep.counts);
  const chosen = sections.find((section) => section === url.section);
  if (sections.length === 0) return null;
  return (
    <>
      <div
        role="group"
        aria-label="Show only"
        className="grid grid-cols-[repeat(auto-fill,minmax(6.5rem,1fr))] gap-2"
      >
        {sections.map((section) => {
          const Icon = SECTIONS[section].icon;
          return (
            <button
              key={section}
              type="button"
              aria-pressed={section === chosen}
              className="rounded-lg border bg-panel px-3 py-2 text-left hover:bg-selected aria-pressed:border-accent aria-pressed:bg-selected"
              onClick={() =>
                void setUrl({ sleep: sleep.id, section: section === chosen ? null : section })
              }
            >
              <span className="block text-2xl font-semibold tabular-nums">
                {formatCount(sleep.counts[section])}
              </span>{' '}
              <span className="flex items-center gap-1 text-sm text-muted">
                <Icon className="size-3 shrink-0" />{' '}
                {capitalise(sectionWord(section, sleep.counts))}
              </span>
            </button>
          );
        })}
      </div>
      {(chosen ? [chosen] : sections).map((section) => (
        <ReportSection
          // A preview moves no revision, so its end is what makes its entries be read again.
          key={`${section} ${sleep.status}`}
          sleep={sleep}
          section={section}
          limit={chosen ? PAGE_ENTRIES.alone : PAGE_ENTRIES.amongOthers}
        />
      ))}
    </>
  );
}

function ReportSection({
  sleep,
  ...query
}: {
  sleep: SleepSummary;
  section: Section;
  limit: number;
}): ReactNode {
  const { section } = query;
  const { icon: Icon, about } = SECTIONS[section];
  const list = useEntries(sleep, query);
  return (
    <section aria-label={capitalise(section)} className="rounded-lg border bg-panel">
      <div className="flex h-10 items-center gap-2 border-b px-4">
        <Icon className="shrink-0 text-accent" />
        <h3 className="font-semibold">{capitalise(section)}</h3>
        <span className="text-muted tabular-nums">
          {formatCount(list.data?.total ?? sleep.counts[section])}
        </span>
        <span className="ml-auto truncate text-sm text-muted">{about}</span>
      </div>
      <EntryList list={list} mayUndo={!isUnderWay(sleep)} />
    </section>
  );
}
