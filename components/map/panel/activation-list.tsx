import clsx from 'clsx';
import Link from 'next/link';
import type { ReactNode } from 'react';
import { countOf } from '@/components/format/numbers';
import { relationName } from '@/components/format/words';
import { useScope } from '@/components/scope/scope-context';
import { recallAddress } from '@/components/scope/scopes';
import { Button } from '@/components/ui/button';
import { Pending } from '@/components/ui/states';
import { lineOf } from '@/lib/core/label';
import type { RecallResult } from '@/lib/core/schemas/recall';
import { useMapNavigation, useMapUrl } from '../map-url';
import { pathOf, strongOf, type Activation } from '../view/activation';
import type { Asking } from '../view/use-asking';
import type { MapView } from '../view/use-map-view';
import { reveal } from './reveal';

const OTHERS_SHOWN = 8;
const TEXT_CHARS = 140;

interface ActivationListProps {
  view: MapView;
  activation: Activation;
  recall: Asking;
}

/** What a query lit up, and by which way. Asking here is a dry run, and changes nothing. */
export function ActivationList({ view, activation, recall }: ActivationListProps): ReactNode {
  const { address, scopes, nameOfUser, href } = useScope();
  const [{ q }, setMap] = useMapUrl();
  const { focus } = useMapNavigation();
  const results = recall.results ?? [];
  const shareOf = ({ id }: { id: string }): number => activation.glows.get(id)?.share ?? 0;
  const lit = view.nodes
    .filter(({ id, unborn }) => !unborn && activation.glows.has(id))
    .sort((one, other) => shareOf(other) - shareOf(one));
  const others = strongOf(results)
    .filter(({ id }) => !activation.glows.has(id))
    .slice(0, OTHERS_SHOWN);
  const asked = recallAddress(address, scopes);
  return (
    <aside aria-label="Activation" className="min-h-0 flex-1 overflow-y-auto px-3 pb-4">
      <div className={clsx('flex items-start gap-2 px-2 pt-4', focus.memory && 'hidden')}>
        <div className="mr-auto min-w-0">
          <h2 className="truncate font-semibold">Activation for “{q.trim()}”</h2>
          <p role="status" className="text-sm text-muted">
            {countOf(lit.length, 'node')} lit, asking as “{nameOfUser(asked.user)}”.{' '}
            <Link href={href('/recall', { ...asked, q })} className="text-accent underline">
              See the scores
            </Link>
          </p>
        </div>
        <Button onClick={() => void setMap({ q: null })}>Clear</Button>
      </div>
      <ul className="pt-2">
        {lit.map(({ id, label }) => (
          <Hit key={id} id={id} text={label} result={results.find((each) => each.id === id)} />
        ))}
      </ul>
      {!recall.results && <Pending query={recall} />}
      {recall.results && lit.length + others.length === 0 && (
        <p className="px-2 text-muted">Nothing that is stored bears on this. Try other words.</p>
      )}
      {others.length > 0 && (
        <>
          <h3 className="px-2 pt-3 pb-1 text-xs font-semibold text-muted">
            Also recalled, and drawn as dots on what was learned from them
          </h3>
          <ul>
            {others.map((result) => {
              const text = lineOf(result.passage ?? result.content, TEXT_CHARS);
              return <Hit key={result.id} id={result.id} text={text} result={result} />;
            })}
          </ul>
        </>
      )}
    </aside>
  );
}

function Hit({ id, text, result }: { id: string; text: string; result?: RecallResult }): ReactNode {
  const { focus, setFocus } = useMapNavigation();
  const isChosen = id === focus.memory;
  return (
    <li ref={isChosen ? reveal : null}>
      <button
        type="button"
        aria-pressed={isChosen}
        className="block w-full rounded px-2 py-1.5 text-left hover:bg-selected aria-pressed:bg-selected"
        onClick={() => setFocus({ memory: id })}
      >
        <span className="flex items-start gap-2">
          <span className="line-clamp-2 flex-1 wrap-anywhere">{text}</span>
          {result && (
            <>
              <span className="mt-2 h-1 w-14 rounded-full bg-line">
                <span
                  className="block h-full rounded-full bg-accent"
                  style={{ width: `${result.score * 100}%` }}
                />
              </span>
              <span className="text-muted tabular-nums">{result.score.toFixed(2)}</span>
            </>
          )}
        </span>
        <span className="block truncate text-sm text-muted">{wayOf(result)}</span>
      </button>
    </li>
  );
}

function wayOf(result: RecallResult | undefined): string {
  if (!result) return 'Its name matches';
  const step = pathOf(result).at(-1);
  if (!step) return 'Matches the query';
  switch (step.link) {
    case 'derived':
      return `Learned from “${step.label}”`;
    case 'source':
      return `A source of “${step.label}”`;
    case 'next':
    case 'previous':
      return `Said next to “${step.label}”`;
    default:
      return `Spread from “${step.label}” (${relationName(step.link)})`;
  }
}
