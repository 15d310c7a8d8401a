import { ScrollText, SearchX } from 'lucide-react';
import type { ReactNode } from 'react';
import { countFilters, useAudit } from '@/components/api/use-activity';
import { countOf, formatCount } from '@/components/format/numbers';
import { Button } from '@/components/ui/button';
import { ShowMore } from '@/components/ui/show-more';
import { Split } from '@/components/ui/split';
import { Empty, Pending } from '@/components/ui/states';
import { AUDIT_LIMITS } from '@/lib/core/activity/limits';
import { filterOf, NO_FILTERS, useActivityUrl } from '../activity-url';
import { AuditFilters } from './audit-filters';
import { AuditTable } from './audit-table';
import { EntryPanel } from './entry-panel';

export function AuditView(): ReactNode {
  const [url, setUrl] = useActivityUrl();
  const filter = filterOf(url);
  const list = useAudit(filter);
  const open = list.data?.items.find(({ id }) => id === url.entry);
  const isFiltered = countFilters(filter) > 0;

  const content = (): ReactNode => {
    if (!list.data) return <Pending query={list} />;
    const { items, total } = list.data;
    const hidden = !url.pageViews && 'Page views in the dashboard are hidden.';
    if (total === 0 && !isFiltered) {
      return (
        <Empty icon={ScrollText} title="Nothing has happened yet">
          Each read, change, export and erasure shows here, without the text itself. {hidden}
        </Empty>
      );
    }
    if (total === 0) {
      const clear = <Button onClick={() => void setUrl(NO_FILTERS)}>Clear filters</Button>;
      return (
        <Empty icon={SearchX} title="No entry matches" actions={clear}>
          {hidden}
        </Empty>
      );
    }
    return (
      <>
        <AuditTable entries={items} />
        <div className="flex gap-3 px-4 py-2 text-sm text-muted">
          {items.length < total && `${formatCount(items.length)} of `}
          {total >= AUDIT_LIMITS.countedEntries && 'at least '}
          {countOf(total, 'entry')}
          <ShowMore list={list} />
        </div>
      </>
    );
  };

  return (
    <Split inspector={open && <EntryPanel entry={open} />}>
      <AuditFilters isFiltered={isFiltered} />
      <div className="relative flex min-h-0 flex-1 flex-col overflow-y-auto">{content()}</div>
    </Split>
  );
}
