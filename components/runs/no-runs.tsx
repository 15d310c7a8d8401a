import { Workflow } from 'lucide-react';
import Link from 'next/link';
import type { ReactNode } from 'react';
import { useStatus } from '@/components/api/use-installation';
import { useScope } from '@/components/scope/scope-context';
import { CodeBlock } from '@/components/ui/code-block';
import { Empty, Pending } from '@/components/ui/states';

/** JavaScript, since the second call needs an id from the first. */
function snippetFor(url: string, agent: string): string {
  return `const post = (path, body) =>
  fetch(${JSON.stringify(`${url}/api/v1`)} + path, {
    method: 'POST',
    headers: { authorization: \`Bearer \${process.env.DORMOUSE_KEY}\` },
    body: JSON.stringify(body),
  }).then((response) => response.json());

const run = await post('/runs', {
  goal: 'Try the run monitor',
  tasks: [
    { key: 'read', title: 'Read the brief', agent: ${JSON.stringify(agent)} },
    { key: 'plan', title: 'Write a plan', dependsOn: ['read'] },
  ],
});
if (run.error) throw new Error(run.error.message);

const report = { progress: 0.4, contextUsed: 0.2, question: 'Which brief?' };
console.log(await post(\`/tasks/\${run.tasks[0].id}/reports\`, report));`;
}

export function NoRuns(): ReactNode {
  const { agent, href } = useScope();
  const status = useStatus();
  return (
    <div className="min-h-0 flex-1 overflow-y-auto">
      <Empty icon={Workflow} title="No runs yet">
        Give your agents a goal with New run, or have your own orchestrator report its tasks. Watch
        here what is done, what will not fit its context, and what needs your decision.
      </Empty>
      <div className="mx-auto -mt-6 max-w-2xl space-y-2 px-4 pb-10">
        <p className="text-muted">
          Save this as <code className="font-mono text-sm text-ink">run.mjs</code>,{' '}
          <Link href={href('/connect')} className="text-accent underline">
            make a writer’s key
          </Link>
          , and run <code className="font-mono text-sm text-ink">DORMOUSE_KEY=… node run.mjs</code>
        </p>
        {status.data ? (
          <CodeBlock name="the script" text={snippetFor(status.data.url, agent.id)} />
        ) : (
          <Pending query={status} />
        )}
      </div>
    </div>
  );
}
