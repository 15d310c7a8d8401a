import type { StylesheetJson } from 'cytoscape';
import { useEffect, useState } from 'react';
import { stylesheetOf } from './stylesheet';

function presentStylesheet(): StylesheetJson {
  const style = getComputedStyle(document.documentElement);
  return stylesheetOf((name) => style.getPropertyValue(`--${name}`));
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
