import type { StylesheetJson } from 'cytoscape';
import { useEffect, useState } from 'react';
import type { ColorName } from '@/tailwind.config';
import { stylesheetOf } from './stylesheet';

const TRANSITION_MS = 200;

export function colorOf(name: ColorName): string {
  return getComputedStyle(document.documentElement).getPropertyValue(`--${name}`);
}

export function prefersStillness(): boolean {
  return matchMedia('(prefers-reduced-motion: reduce)').matches;
}

function presentStylesheet(): StylesheetJson {
  return stylesheetOf(colorOf, prefersStillness() ? 0 : TRANSITION_MS);
}

/** Follows the system between light and dark. */
export function useStylesheet(): StylesheetJson {
  const [stylesheet, setStylesheet] = useState(presentStylesheet);
  useEffect(() => {
    const dark = matchMedia('(prefers-color-scheme: dark)');
    const refresh = (): void => setStylesheet(presentStylesheet());
    dark.addEventListener('change', refresh);
    return () => dark.removeEventListener('change', refresh);
  }, []);
  return stylesheet;
}
