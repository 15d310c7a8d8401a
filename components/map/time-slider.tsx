import type { UseQueryResult } from '@tanstack/react-query';
import { Pause, Play } from 'lucide-react';
import { Slider } from 'radix-ui';
import { useEffect, useEffectEvent, useState, type ReactNode } from 'react';
import { formatDate, formatTime } from '@/components/format/times';
import { Button, IconButton } from '@/components/ui/button';
import type { Replay } from '@/lib/core/schemas/graph';
import { useMapUrl } from './map-url';
import { stopOf } from './view/scene';

const PLAY_MS = 12_000;
const LONGEST_STEP_MS = 700;

/** Its stops are the moments at which something changed, and then today. */
export function TimeSlider({ replay }: { replay: UseQueryResult<Replay> }): ReactNode {
  const [{ asOf }, setMap] = useMapUrl();
  const [isPlaying, setPlaying] = useState(false);
  const times = replay.data?.times ?? [];
  const today = times.length;
  const stop = Math.max(0, stopOf(replay.data, asOf) ?? today);
  const goTo = (next: number): void => {
    void setMap({ asOf: times[next] ?? null }, { history: 'replace' });
    if (next >= today) setPlaying(false);
  };

  const advance = useEffectEvent(() => goTo(stop + 1));
  useEffect(() => {
    if (!isPlaying) return;
    const timer = setInterval(() => advance(), Math.min(LONGEST_STEP_MS, PLAY_MS / today));
    return () => clearInterval(timer);
  }, [isPlaying, today]);

  if (replay.error && !replay.data) {
    return (
      <p role="alert" className="flex flex-1 items-center gap-2 text-muted">
        The past could not be loaded: {replay.error.message}
        <Button onClick={() => void replay.refetch()}>Try again</Button>
      </p>
    );
  }
  const format = new Set(times.map(formatDate)).size > today / 2 ? formatDate : formatTime;
  const [first, shown] = [times[0], times[stop]];
  const label = shown ? format(shown) : 'Today';
  return (
    <div className="flex min-w-72 flex-1 items-center gap-2.5 whitespace-nowrap tabular-nums">
      <IconButton
        icon={isPlaying ? Pause : Play}
        label={isPlaying ? 'Pause' : 'Replay'}
        tone="plain"
        disabled={today === 0}
        onClick={() => {
          if (!isPlaying && stop === today) goTo(0);
          setPlaying(!isPlaying);
        }}
      />
      <span className="text-muted">{first && formatDate(first)}</span>
      <Slider.Root
        value={[today === 0 ? 1 : stop]}
        max={Math.max(1, today)}
        disabled={today === 0}
        className="relative flex h-7 flex-1 cursor-pointer touch-none items-center select-none"
        onValueChange={([moved = stop]) => {
          setPlaying(false);
          goTo(moved);
        }}
      >
        <Slider.Track className="relative h-[3px] grow rounded-full bg-line">
          <Slider.Range className="absolute h-full rounded-full bg-accent" />
        </Slider.Track>
        <Slider.Thumb
          aria-label="Time"
          aria-valuetext={label}
          className="block size-3.5 cursor-grab rounded-full border-2 border-accent bg-panel"
        />
      </Slider.Root>
      {/* As wide as the widest date, or the track would shift under the pointer. */}
      <span className={format === formatDate ? 'w-21' : 'w-32'}>{label}</span>
    </div>
  );
}
