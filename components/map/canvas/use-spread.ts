import { useEffect, useState } from 'react';
import type { Activation } from '../view/activation';
import { prefersStillness } from './use-stylesheet';

const HOP_MS = 600;

/** How many hops of an activation to show: one more at each beat, from the start for a new one. */
export function useSpread(activation: Activation | null): number {
  const glows = [...(activation?.glows ?? [])];
  const key = glows.map(([id]) => id).join();
  const last = Math.max(0, ...glows.map(([, { hops }]) => hops));
  const [shown, setShown] = useState({ key, hops: 0 });
  const hops = prefersStillness() ? last : shown.key === key ? shown.hops : 0;
  useEffect(() => {
    if (hops >= last) return;
    const timer = setTimeout(() => setShown({ key, hops: hops + 1 }), HOP_MS);
    return () => clearTimeout(timer);
  }, [key, hops, last]);
  return hops;
}
