'use client';

import type { ReactNode } from 'react';
import { useHotkeys } from 'react-hotkeys-hook';
import { useReviewCounts, useReviews } from '@/components/api/use-reviews';
import { Inspector } from '@/components/inspector/inspector';
import { useSelection } from '@/components/inspector/use-selection';
import { useScope } from '@/components/scope/scope-context';
import { HeldSleeps } from '@/components/sleep/held-sleeps';
import { Chips } from '@/components/ui/chips';
import { PageHeader } from '@/components/ui/page-header';
import { optionsOf, Select } from '@/components/ui/select';
import { ShowMore } from '@/components/ui/show-more';
import { Split } from '@/components/ui/split';
import { Pending } from '@/components/ui/states';
import { DecidedPairs } from './decided-pairs';
import { NoPairs } from './no-pairs';
import { OpenPairs } from './open-pairs';
import { useReviewUrl } from './review-url';
import { useDecisions } from './use-decisions';
import { describeCounts } from './words';

const VIEWS = optionsOf({ open: 'Open', decided: 'Decided' });
const TYPES = [
  { value: null, label: 'Any type' },
  ...optionsOf({ conflict: 'Conflicts', duplicate: 'Duplicates' }),
];
const PAGE_PAIRS = 25;

export function ReviewPage(): ReactNode {
  const { agent, address } = useScope();
  const [{ view, type }, setUrl] = useReviewUrl();
  const { selected } = useSelection();
  const list = useReviews(agent.id, { ...address, status: view, type, limit: PAGE_PAIRS });
  const { data: counts } = useReviewCounts(agent.id, address);
  const decisions = useDecisions();
  useHotkeys('u', decisions.undoLast, { useKey: true });

  // The other view's pairs must not stand in for this one's while they load.
  const reviews = list.data?.items.filter(({ status }) => status === view) ?? [];
  const Pairs = view === 'open' ? OpenPairs : DecidedPairs;
  return (
    <>
      <PageHeader
        title="Review"
        summary={<span className="max-sm:hidden">{counts && describeCounts(counts)}</span>}
      >
        <Select
          label="Type"
          value={type}
          options={TYPES}
          onChange={(chosen) => void setUrl({ type: chosen }, { history: 'push' })}
        />
        <Chips
          label="View"
          value={view}
          options={VIEWS}
          onChange={(chosen) => void setUrl({ view: chosen, pair: null }, { history: 'push' })}
        />
      </PageHeader>
      <Split inspector={selected && <Inspector id={selected} />}>
        <div className="min-h-0 flex-1 overflow-y-auto">
          <div className="mx-auto flex min-h-full max-w-5xl flex-col px-4 pb-20">
            {view === 'open' && !type && (
              <div className="pt-4 empty:hidden">
                <HeldSleeps agent={agent.id} />
              </div>
            )}
            {reviews.length > 0 ? (
              <div className="space-y-3">
                <Pairs reviews={reviews} decisions={decisions} />
                <ShowMore list={list} />
              </div>
            ) : list.data && !list.isPlaceholderData ? (
              <NoPairs holds={counts?.holds ?? 0} />
            ) : (
              <Pending query={list} />
            )}
          </div>
        </div>
      </Split>
    </>
  );
}
