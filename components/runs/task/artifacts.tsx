import { ChevronDown, ChevronRight, Download, ExternalLink, File } from 'lucide-react';
import { useCallback, useState, type ReactNode } from 'react';
import { useArtifact } from '@/components/api/use-tasks';
import { Answer } from '@/components/chat/answer';
import { countOf } from '@/components/format/numbers';
import { Button } from '@/components/ui/button';
import { CodeBlock } from '@/components/ui/code-block';
import { Pending } from '@/components/ui/states';
import { artifactLinkOf } from '@/lib/core/runs/artifact-link';
import type { ArtifactSummary, Task } from '@/lib/core/schemas/run-details';
import { TaskLink } from '../task-link';
import type { Plan } from '../tree/rows';

/** A longer one would hold up the page while its Markdown is parsed. */
const RENDERED_CHARS = 100_000;

export function Artifacts({ task, plan }: { task: Task; plan: Plan }): ReactNode {
  const [openId, setOpenId] = useState(task.artifacts.findLast(({ chars }) => chars > 0)?.id);
  if (task.artifacts.length === 0)
    return <p className="text-muted">It has reported no artifacts.</p>;
  return (
    <ul className="space-y-2">
      {task.artifacts.map((artifact) => {
        const { id, name, url, chars, attempt } = artifact;
        const isOpen = id === openId;
        const Icon = chars === 0 ? File : isOpen ? ChevronDown : ChevronRight;
        const facts = [
          chars > 0 && countOf(chars, 'character'),
          task.attempt > 1 && `attempt ${attempt}`,
        ];
        return (
          <li key={id} className="space-y-2">
            <div className="flex items-center gap-2">
              <button
                type="button"
                disabled={chars === 0}
                aria-expanded={isOpen}
                className="flex h-6 min-w-0 items-center gap-1.5 font-medium"
                onClick={() => setOpenId(isOpen ? undefined : id)}
              >
                <Icon className="text-muted" /> <span className="truncate">{name}</span>
              </button>
              <span className="mr-auto shrink-0 text-sm text-muted">
                {facts.filter(Boolean).join(' · ')}
              </span>
              {url && (
                <a
                  href={url}
                  target="_blank"
                  rel="noreferrer"
                  title={url}
                  className="flex items-center gap-1 text-sm text-accent hover:underline"
                >
                  Open <ExternalLink className="size-3" />
                </a>
              )}
            </div>
            {isOpen && <Content artifact={artifact} plan={plan} />}
          </li>
        );
      })}
    </ul>
  );
}

/** As bytes, so that the browser saves it and never runs it. */
function save(name: string, content: string): void {
  const href = URL.createObjectURL(new Blob([content], { type: 'application/octet-stream' }));
  Object.assign(document.createElement('a'), { href, download: name }).click();
  URL.revokeObjectURL(href);
}

function Content({ artifact, plan }: { artifact: ArtifactSummary; plan: Plan }): ReactNode {
  const { id, name, at } = artifact;
  const query = useArtifact(id, at);
  const linkToArtifact = useCallback(
    (href: string, children: ReactNode): ReactNode => {
      const task = plan.tasks.find(({ key }) => artifactLinkOf(key) === href);
      return (
        task && (
          <TaskLink id={task.id} part="artifacts" className="text-accent underline">
            {children}
          </TaskLink>
        )
      );
    },
    [plan],
  );
  if (!query.data) return <Pending query={query} />;
  const content = query.data.content ?? '';
  const offered = query.data.citations.map((each) => ({ ...each, outdated: false, cited: true }));
  const isMarkdown = offered.length > 0 || name.endsWith('.md');
  return (
    <>
      {isMarkdown && content.length <= RENDERED_CHARS ? (
        <div className="rounded border p-3">
          <Answer text={content} recalled={offered} renderAnchor={linkToArtifact} />
        </div>
      ) : (
        <CodeBlock name={name} text={content} />
      )}
      <Button onClick={() => save(name, content)}>
        <Download /> Download
      </Button>
    </>
  );
}
