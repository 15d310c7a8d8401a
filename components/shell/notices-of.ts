import { countOf } from '@/components/format/numbers';
import { formatTime } from '@/components/format/times';
import type { InstallationStatus } from '@/lib/core/schemas/status';

interface Notice {
  title: string;
  detail: string;
  /** Whether it needs a person; the rest passes by itself. */
  failure?: boolean;
  /** The page on which it can be put right. */
  link?: { pathname: string; text: string };
}

/** A few passages wait for a moment after most writes, which is not worth a notice. */
const BACKLOG_PASSAGES = 25;

const BY_KEYWORD = 'Search goes by keyword meanwhile.';

const WORKER_DOWN: Notice = {
  title: 'The worker is down.',
  detail: 'Sleeps and other background work wait until it is back.',
  failure: true,
};

export function noticesOf(status: InstallationStatus | undefined, error: Error | null): Notice[] {
  if (error) return [{ title: 'This page is out of date.', detail: error.message, failure: true }];
  if (!status) return [];
  return [
    ...(status.worker === 'down' ? [WORKER_DOWN] : []),
    ...embedderNotices(status.embedder),
    ...modelNotices(status.model),
  ];
}

function modelNotices(model: InstallationStatus['model']): Notice[] {
  if (model?.budgetSpent) {
    return [
      {
        title: 'The model’s daily budget is spent.',
        detail: `Chat answers locally, and other work waits until ${formatTime(model.renewsAt)}.`,
        failure: true,
        link: { pathname: '/settings', text: 'Change the budget' },
      },
    ];
  }
  if (!model?.failing) return [];
  return [
    {
      title: `Calls to ${model.name} are failing.`,
      detail: 'Messages are kept, and what failed can be tried again.',
      failure: true,
      link: { pathname: '/settings', text: 'See why' },
    },
  ];
}

function embedderNotices({
  state,
  model,
  reason,
  pending,
}: InstallationStatus['embedder']): Notice[] {
  if (state === 'loading')
    return [{ title: `Loading the embedding model ${model}.`, detail: BY_KEYWORD }];
  if (state === 'unavailable') {
    const detail = reason ? `${reason.replace(/\.?$/, '.')} ${BY_KEYWORD}` : BY_KEYWORD;
    return [{ title: 'The embedding model is unavailable.', detail, failure: true }];
  }
  if (pending < BACKLOG_PASSAGES) return [];
  const detail = `${countOf(pending, 'passage')} to go. Until then, they are found by keyword.`;
  return [{ title: `Embedding with ${model}.`, detail }];
}
