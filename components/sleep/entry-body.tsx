import { ArrowRight } from 'lucide-react';
import type { ReactNode } from 'react';
import { formatCount } from '@/components/format/numbers';
import { KIND_NAMES, relationName } from '@/components/format/words';
import { StateDiff } from '@/components/inspector/history/state-diff';
import { LongText } from '@/components/ui/long-text';
import { captionOf, lineOf } from '@/lib/core/label';
import type { Change, MemoryChange } from '@/lib/core/schemas/change';
import type { SleepEntry } from '@/lib/core/schemas/sleep';
import { Mentioned, Name, Sources } from './mentions';

const LINE_CHARS = 200;

interface Of<Entity extends Change['entity']> {
  entry: SleepEntry;
  change: Extract<Change, { entity: Entity }>;
}

/** What an entry did, and why. */
export function EntryBody({ entry }: { entry: SleepEntry }): ReactNode {
  const { change, section } = entry;
  if (change.entity === 'relation') return <Link entry={entry} change={change} />;
  if (change.entity === 'topic') return <Topic entry={entry} change={change} />;
  const isLeaving = section === 'merged' || section === 'retired' || section === 'faded';
  return isLeaving ? (
    <Leaving entry={entry} change={change} />
  ) : (
    <Knowledge entry={entry} change={change} />
  );
}

function Reason({ children }: { children: ReactNode }): ReactNode {
  return <p className="text-sm text-muted empty:hidden">{children}</p>;
}

function Knowledge({ entry, change }: Of<'memory'>): ReactNode {
  const { before, after, entityId, reason } = change;
  const stored = before !== null || entry.outcome !== 'proposed';
  const shares = new Set(
    [before, after].flatMap((state) =>
      state?.confidence ? `${Math.round(state.confidence * 100)}%` : [],
    ),
  );
  const confidence = shares.size > 0 ? `, ${[...shares].join(' → ')} sure` : '';
  // The heading and the sources below say these better than a diff does.
  const { sources, instances, at } = after;
  const earlier = before && { ...before, sources, instances, at, confidence: after.confidence };
  return (
    <div className="space-y-1.5 py-1">
      <p>
        <Name id={entityId} stored={stored} className="mr-2 font-semibold">
          {after.label ?? after.title ?? lineOf(after.trigger ?? after.content, LINE_CHARS)}
        </Name>
        <span className="inline-block text-sm text-muted">
          {KIND_NAMES[after.kind]}
          {confidence}
        </span>
      </p>
      {earlier ? <StateDiff before={earlier} after={after} /> : <Wording change={change} />}
      <Reason>{reason}</Reason>
      <Sources entry={entry} stored={stored} />
    </div>
  );
}

function Wording({ change: { after } }: { change: MemoryChange }): ReactNode {
  const qualifiers = { When: after.conditions ?? [], Except: after.exceptions ?? [] };
  return (
    <>
      <p>
        <LongText text={after.content} firstChars={700} />
      </p>
      {!!after.steps?.length && (
        <ol className="list-decimal pl-5">
          {after.steps.map((step, index) => (
            <li key={index}>{step}</li>
          ))}
        </ol>
      )}
      {Object.entries(qualifiers).map(
        ([name, texts]) =>
          texts.length > 0 && (
            <p key={name}>
              <span className="mr-1.5 text-muted">{name}</span>
              {texts.join(' · ')}
            </p>
          ),
      )}
    </>
  );
}

function Leaving({ entry, change: { after, entityId, reason } }: Of<'memory'>): ReactNode {
  return (
    <>
      <p>
        <Name id={entityId} stored>
          {after.speaker && <span className="font-medium">{after.speaker}: </span>}
          {captionOf(after, LINE_CHARS)}
        </Name>
      </p>
      {after.status === 'superseded' && after.supersededBy && (
        <p>
          <span className="mr-1.5 text-muted">
            {entry.section === 'merged' ? 'merges into' : 'gives way to'}
          </span>
          <Mentioned mention={entry.mentions[0]} className="font-medium" />
        </p>
      )}
      <Reason>{reason}</Reason>
    </>
  );
}

function Link({ entry, change: { after, reason } }: Of<'relation'>): ReactNode {
  const end = (id: string): ReactNode => {
    const mention = entry.mentions.find((each) => each.id === id);
    return <Mentioned mention={mention} className="font-medium" />;
  };
  return (
    <>
      <p>
        {end(after.source)}
        <span
          className={`mx-2 inline-flex items-center gap-1 text-sm ${after.type === 'contradicts' ? 'text-bad' : 'text-accent'}`}
        >
          {after.status === 'trashed' && 'no longer '}
          {relationName(after.type)} <ArrowRight className="size-3" />
        </span>
        {end(after.target)}
      </p>
      <Reason>{reason}</Reason>
    </>
  );
}

function Topic({ entry, change: { after, reason } }: Of<'topic'>): ReactNode {
  const more = entry.totalMentions - entry.mentions.length;
  return (
    <>
      <p className="font-medium">{after.name}</p>
      <Reason>{reason}</Reason>
      {entry.mentions.length > 0 && (
        <p className="text-sm">
          <span className="text-muted">{after.status === 'trashed' ? 'Moved' : 'With'} </span>
          {entry.mentions.map((mention, index) => (
            <span key={mention.id}>
              {index > 0 && ', '}
              <Mentioned mention={mention} />
            </span>
          ))}
          {more > 0 && <span className="text-muted"> and {formatCount(more)} more</span>}
        </p>
      )}
    </>
  );
}
