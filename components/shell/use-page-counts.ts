import { totalOf, useReviewCounts } from '@/components/api/use-reviews';
import { useLiveRuns } from '@/components/api/use-overview';
import { useScope } from '@/components/scope/scope-context';

/** The number beside a page in the navigation, by its pathname. */
export function usePageCounts(): Record<string, number | undefined> {
  const { agent, agentExists, address, memories } = useScope();
  const { data: reviews } = useReviewCounts(agent.id, address, agentExists);
  const { data: runs } = useLiveRuns();
  const ofAgent = { '/memories': memories, '/review': reviews && totalOf(reviews) };
  return { ...(agentExists && ofAgent), '/runs': runs?.total };
}
