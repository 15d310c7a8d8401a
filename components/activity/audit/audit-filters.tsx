import { Download, X } from 'lucide-react';
import { useId, type ReactNode } from 'react';
import { useCaller } from '@/components/api/use-account';
import { useAuditCallers } from '@/components/api/use-activity';
import { useAgents } from '@/components/api/use-agents';
import { hrefOf } from '@/components/scope/scope-url';
import { Button } from '@/components/ui/button';
import { Menu } from '@/components/ui/menu';
import { Toolbar } from '@/components/ui/page-header';
import { SearchInput } from '@/components/ui/search-input';
import { optionsOf, Select } from '@/components/ui/select';
import { Toggle } from '@/components/ui/toggle';
import { isId } from '@/lib/core/activity/find-ids';
import { LIMITS } from '@/lib/core/limits';
import { filterOf, NO_FILTERS, useActivityUrl } from '../activity-url';
import { KIND_NAMES, nameOfCaller, shortId } from '../words';
import { TimeFilter } from './time-filter';

const FORMATS = { csv: 'CSV, for a spreadsheet', jsonl: 'JSON Lines' };

export function AuditFilters({ isFiltered }: { isFiltered: boolean }): ReactNode {
  const [url, setUrl] = useActivityUrl();
  const callers = useAuditCallers().data?.items ?? [];
  const agents = useAgents().data ?? [];
  const me = useCaller().data;
  const toggleId = useId();

  function search(typed: string): void {
    const id = typed.trim().toLowerCase();
    const user = typed.trim() ? typed.slice(0, LIMITS.nameChars) : null;
    // A user's id may look like a memory's, so the button beside the field turns one into the other.
    if (isId(id) && !url.ofMemory) void setUrl({ ofMemory: id, ofUser: null });
    else if (user === null || !me?.user) void setUrl({ ofUser: user }, { history: 'replace' });
  }

  return (
    <Toolbar>
      <SearchInput
        hotkey
        label={me?.user ? 'A memory’s id' : 'A user’s or memory’s id'}
        value={url.ofUser ?? ''}
        onChange={search}
      />
      {url.ofMemory && (
        <Button
          aria-label={`Stop filtering by memory ${shortId(url.ofMemory)}`}
          onClick={() => void setUrl({ ofMemory: null })}
        >
          Memory <code className="font-mono text-sm">{shortId(url.ofMemory)}</code>
          <X className="text-muted" />
        </Button>
      )}
      {url.ofMemory && !url.ofUser && !me?.user && (
        <Button tone="quiet" onClick={() => void setUrl({ ofUser: url.ofMemory, ofMemory: null })}>
          It is a user’s id
        </Button>
      )}
      <Select
        label="Who"
        value={url.who}
        options={[
          { value: null, label: 'Anyone' },
          ...callers.map((caller) => ({ value: caller.id, label: nameOfCaller({ caller }) })),
        ]}
        onChange={(who) => void setUrl({ who })}
      />
      <Select
        label="Kind"
        value={url.kind}
        options={[{ value: null, label: 'Any kind' }, ...optionsOf(KIND_NAMES)]}
        onChange={(kind) => void setUrl({ kind })}
      />
      {!me?.agent && (
        <Select
          label="Agent"
          value={url.ofAgent}
          options={[
            { value: null, label: 'Any agent' },
            ...agents.map(({ id, name }) => ({ value: id, label: name })),
          ]}
          onChange={(ofAgent) => void setUrl({ ofAgent })}
        />
      )}
      <TimeFilter />
      <div className="flex h-7 items-center gap-2 px-1 whitespace-nowrap">
        <Toggle
          id={toggleId}
          checked={url.pageViews}
          onChange={(pageViews) => void setUrl({ pageViews })}
        />
        <label htmlFor={toggleId}>Show page views</label>
      </div>
      {isFiltered && (
        <Button tone="quiet" onClick={() => void setUrl(NO_FILTERS)}>
          Clear
        </Button>
      )}
      <Menu
        items={optionsOf(FORMATS).map(({ value: format, label }) => ({
          label,
          onSelect: () =>
            location.assign(hrefOf('/api/v1/audit/export', { ...filterOf(url), format })),
        }))}
      >
        <Button>
          <Download className="text-muted" /> Export
        </Button>
      </Menu>
    </Toolbar>
  );
}
