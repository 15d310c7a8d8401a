import type { ReactNode } from 'react';
import { toast } from 'sonner';
import { usePutAgent } from '@/components/api/use-agents';
import { Allowed } from '@/components/people/allowed';
import { useScope } from '@/components/scope/scope-context';
import { Button } from '@/components/ui/button';
import { Chips } from '@/components/ui/chips';
import { Section } from '@/components/ui/section';
import { optionsOf } from '@/components/ui/select';
import { Slider } from '@/components/ui/slider';
import { Problem } from '@/components/ui/states';
import type { Ranking } from '@/lib/core/agent-settings';
import { weightsOf, writeRanking } from '../ranking';
import { useRecallUrl } from '../recall-url';

const PRESETS = optionsOf({ relevance: 'Relevance first', habit: 'Habit' });

const SLIDERS = [
  { name: 'relevance', label: 'Relevance', min: 0.01 },
  { name: 'strength', label: 'Strength', min: 0 },
  { name: 'recency', label: 'Recency', min: 0 },
] as const;

/** Tries weights out on the playground; they reach the agent only when saved. */
export function Weights(): ReactNode {
  const { agent } = useScope();
  const [url, setUrl] = useRecallUrl();
  const put = usePutAgent();
  const saved = agent.settings.ranking;
  const ranking = url.ranking ?? saved;
  const weights = weightsOf(ranking);
  const unsaved = writeRanking(ranking) !== writeRanking(saved);
  const tryOut = (tried: Ranking | null): void =>
    void setUrl({ ranking: tried }, { history: 'replace' });

  function save(): void {
    const onSuccess = (): void => {
      tryOut(null);
      const undo = (): void => put.mutate({ id: agent.id, settings: { ranking: saved } });
      toast(`${agent.name} now recalls with these weights`, {
        action: { label: 'Undo', onClick: undo },
      });
    };
    put.mutate({ id: agent.id, settings: { ranking } }, { onSuccess });
  }

  return (
    <Section title="Weights" aside={unsaved ? 'Only here, until saved' : 'As the agent uses them'}>
      <Chips<Ranking> label="Presets" value={ranking} options={PRESETS} onChange={tryOut} />
      <div>
        {SLIDERS.map(({ name, label, min }) => (
          <div key={name} className="grid grid-cols-[5rem_1fr_2.5rem] items-center">
            {label}
            <Slider
              label={label}
              min={min}
              value={weights[name]}
              onChange={(value) => tryOut({ ...weights, [name]: value })}
            />
            <span className="text-right text-muted tabular-nums">{weights[name].toFixed(2)}</span>
          </div>
        ))}
      </div>
      <Problem error={put.error} />
      <div className="flex gap-1.5">
        <Allowed needs="curator" reach="agent">
          <Button disabled={!unsaved || put.isPending} onClick={save}>
            Save to agent
          </Button>
        </Allowed>
        {unsaved && (
          <Button tone="quiet" onClick={() => tryOut(null)}>
            Reset
          </Button>
        )}
      </div>
    </Section>
  );
}
