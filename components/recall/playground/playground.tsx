import { ScanSearch } from 'lucide-react';
import { useMemo, type ReactNode } from 'react';
import { useDebounce } from 'use-debounce';
import { useDryRecall } from '@/components/api/use-recalls';
import { useSubscriptions } from '@/components/api/use-subscriptions';
import { Inspector } from '@/components/inspector/inspector';
import { useSelection } from '@/components/inspector/use-selection';
import { useScope } from '@/components/scope/scope-context';
import { recallAddress } from '@/components/scope/scopes';
import { Split } from '@/components/ui/split';
import { Empty, Pending } from '@/components/ui/states';
import { ContextBlock } from './context-block';
import { QueryBar } from './query-bar';
import { requestOf, useRecallUrl } from '../recall-url';
import { Results } from './results';
import { Timings } from './timings';
import { Weights } from './weights';
import { WhyNotSearch } from './why-not-search';
import { WhyNotVerdict } from './why-not-verdict';

/** A slider that is being dragged asks this often. */
const ASK_EVERY_MS = 150;

export function Playground(): ReactNode {
  const { agent, agentExists, address, scopes, nameOfUser } = useScope();
  const { selected } = useSelection();
  const [url] = useRecallUrl();
  const searched = recallAddress(address, scopes);
  const { user } = searched;
  const ready = scopes.length > 0;
  const wanted = useMemo(() => (ready ? requestOf(url, user) : null), [ready, url, user]);
  const [request] = useDebounce(wanted, ASK_EVERY_MS, { leading: true, maxWait: ASK_EVERY_MS });
  const query = useDryRecall(agent.id, request);
  const recall = query.data;
  const own =
    user === null
      ? 'the agent’s own memories'
      : `the memories of ${nameOfUser(user)} and the agent’s own`;
  const isSubscribed = !!useSubscriptions(agent.id, 'subscriptions', agentExists).data?.length;
  const whose = isSubscribed ? `${own}, and its subscriptions` : own;

  const side = (
    <aside aria-label="Tuning" className="min-w-0 flex-1 space-y-6 overflow-y-auto px-5 py-4">
      <Weights />
      <WhyNotSearch />
      {recall?.explanation && <Timings timings={recall.explanation.timings} path={recall.path} />}
      {recall?.context && <ContextBlock recall={recall} />}
    </aside>
  );
  return (
    <Split side={side} inspector={selected && <Inspector id={selected} />}>
      <QueryBar />
      <div className="flex min-h-0 flex-1 flex-col overflow-y-auto">
        {url.why && <WhyNotVerdict key={url.why} id={url.why} request={request} />}
        {!url.q.trim() ? (
          <Empty icon={ScanSearch} title="Ask what an agent would ask">
            See what it gets from {whose}, why each result scores as it does, and what just missed.
          </Empty>
        ) : recall ? (
          <Results recall={recall} searched={searched} whose={whose} />
        ) : (
          <Pending query={query} />
        )}
      </div>
    </Split>
  );
}
