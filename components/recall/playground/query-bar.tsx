import { ListFilter } from 'lucide-react';
import type { ReactNode } from 'react';
import { KIND_NAMES, KINDS } from '@/components/format/words';
import { PerspectiveSelect } from '@/components/memories/filter-selects';
import { readChanges } from '@/components/memory-form/controls';
import { FieldGrid } from '@/components/memory-form/field-grid';
import type { FormField } from '@/components/memory-form/fields';
import { Button } from '@/components/ui/button';
import { readForm } from '@/components/ui/field';
import { Toolbar } from '@/components/ui/page-header';
import { Popover } from '@/components/ui/popover';
import { SearchInput } from '@/components/ui/search-input';
import { optionsOf, Select } from '@/components/ui/select';
import { useRecallUrl } from '../recall-url';

const OPTIONS: FormField[] = [
  { name: 'tags', label: 'Tags', control: 'list' },
  { name: 'limit', label: 'Results', control: 'count' },
  { name: 'maxTokens', label: 'Token budget', control: 'count' },
  { name: 'asOf', label: 'As of', control: 'time' },
];

export function QueryBar(): ReactNode {
  const [url, setUrl] = useRecallUrl();
  const { q, kinds, perspective, tags, asOf, limit, maxTokens } = url;
  const kindOptions = [{ value: '', label: 'Any kind' }, ...optionsOf(KIND_NAMES)];
  const inUse = [tags.length, asOf, maxTokens].filter(Boolean).length;
  return (
    <Toolbar>
      <SearchInput
        hotkey
        label="Query"
        value={q}
        onChange={(text) => void setUrl({ q: text }, { history: q ? 'replace' : 'push' })}
      />
      <Select
        label="Kind"
        value={kinds.join(', ')}
        options={kindOptions}
        onChange={(kind) => void setUrl({ kinds: KINDS.filter((each) => each === kind) })}
      />
      <PerspectiveSelect
        value={perspective}
        onChange={(chosen) => void setUrl({ perspective: chosen })}
      />
      <Popover
        key={JSON.stringify([tags, asOf, limit, maxTokens])}
        label="Options"
        trigger={
          <Button>
            <ListFilter /> Options
            {inUse > 0 && <span className="font-semibold text-accent"> {inUse}</span>}
          </Button>
        }
      >
        <form
          className="grid w-92 gap-3 p-3"
          onSubmit={(event) => {
            event.preventDefault();
            void setUrl(readChanges(OPTIONS, readForm(event.currentTarget), url));
          }}
        >
          <FieldGrid fields={OPTIONS} base={url} />
          <Button type="submit" tone="primary">
            Apply
          </Button>
        </form>
      </Popover>
    </Toolbar>
  );
}
