import type { ReactNode } from 'react';
import { usePaths } from '@/components/api/use-connect';
import { useStatus } from '@/components/api/use-installation';
import { CodeBlock } from '@/components/ui/code-block';
import { Pending } from '@/components/ui/states';
import { Tabs } from '@/components/ui/tabs';
import { useConnectUrl } from './connect-url';
import type { Target } from './curl-command';
import { Prose } from './prose';
import { snippetFor, TOOLS, type Snippet, type Tool } from './snippets';

interface SnippetTabsProps {
  target: Omit<Target, 'url'>;
  isAdmin: boolean;
}

export function SnippetTabs({ target, isAdmin }: SnippetTabsProps): ReactNode {
  const [{ tool }, setUrl] = useConnectUrl();
  const status = useStatus();
  const paths = usePaths(isAdmin);
  if (!status.data) return <Pending query={status} />;
  if (isAdmin && !paths.data) return <Pending query={paths} />;
  const aboutPaths = isAdmin
    ? 'The paths are those of the machine or container that runs Dormouse. Elsewhere, use your own copy of its folder.'
    : 'Put the folder of your copy of Dormouse in place of `/path/to/dormouse`.';
  const filled = { ...target, url: status.data.url };
  return (
    // Six tabs do not fit one line of a phone.
    <div className="-mt-2 **:[[role=tablist]]:flex-wrap **:[[role=tablist]]:gap-y-0">
      <Tabs
        label="Tool"
        value={tool}
        onChange={(chosen) => void setUrl({ tool: chosen }, { history: 'replace' })}
        tabs={(Object.keys(TOOLS) as Tool[]).map((value) => ({
          value,
          label: TOOLS[value].label,
          content: (
            <Steps
              snippet={snippetFor(value, filled, isAdmin ? paths.data : undefined)}
              note={TOOLS[value].usesPaths ? aboutPaths : undefined}
            />
          ),
        }))}
      />
    </div>
  );
}

function Steps({ snippet, note }: { snippet: Snippet; note?: string }): ReactNode {
  return (
    <div className="space-y-4 wrap-anywhere">
      {snippet.whose && (
        <p className="text-muted">
          <Prose text={snippet.whose} />
        </p>
      )}
      {snippet.steps.map(({ say, name, text }) => (
        <div key={name} className="space-y-2">
          <p>
            <Prose text={say} />
          </p>
          <CodeBlock name={name} text={text} />
        </div>
      ))}
      {snippet.next && (
        <p>
          <Prose text={snippet.next} />
        </p>
      )}
      {note && (
        <p className="text-sm text-muted">
          <Prose text={note} />
        </p>
      )}
    </div>
  );
}
