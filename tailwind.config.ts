import type { Config } from 'tailwindcss';
import plugin from 'tailwindcss/plugin';

/** Each colour in light and in dark. Text colours keep 4.5:1 on page, panel and selected. */
const COLORS = {
  page: ['#fbfaf8', '#131217'],
  panel: ['#ffffff', '#1a191f'],
  line: ['#e8e4de', '#2b2a33'],
  selected: ['#f4f0ea', '#24232c'],
  edge: ['#b5aea3', '#5a5866'],
  ink: ['#1f1c19', '#ecebf0'],
  muted: ['#6f685f', '#9c99a8'],
  accent: ['#4f46c8', '#a29bff'],
  'on-accent': ['#ffffff', '#131217'],
  good: ['#17754e', '#55c795'],
  bad: ['#bd3226', '#ff8478'],
  // Amber means strength and nothing else: six steps from weak to strong, each with its text colour.
  strength: ['#ea9430', '#eba83c'],
  'strength-0': ['#fdf3dc', '#33291c'],
  'strength-1': ['#fbdf9f', '#5a401d'],
  'strength-2': ['#f6bf5e', '#8a5a1c'],
  'strength-3': ['#ea9430', '#c17d20'],
  'strength-4': ['#c9691a', '#eba83c'],
  'strength-5': ['#93440f', '#ffd98a'],
  'on-strength-0': ['#1f1c19', '#ecebf0'],
  'on-strength-1': ['#1f1c19', '#ecebf0'],
  'on-strength-2': ['#1f1c19', '#ffffff'],
  'on-strength-3': ['#1f1c19', '#131217'],
  'on-strength-4': ['#000000', '#131217'],
  'on-strength-5': ['#ffffff', '#131217'],
  // The other parts of a recall's score.
  meaning: ['#4f46c8', '#a29bff'],
  words: ['#2f9bd6', '#5cb8ec'],
  people: ['#c2549c', '#e88bc6'],
  dates: ['#8fae2b', '#c0d86a'],
  spread: ['#2a9d78', '#55c795'],
  recency: ['#8d857a', '#8a8797'],
} as const;

export type ColorName = keyof typeof COLORS;

function variables(scheme: 0 | 1): Record<string, string> {
  return Object.fromEntries(
    Object.entries(COLORS).map(([name, values]) => [`--${name}`, values[scheme]]),
  );
}

export default {
  theme: {
    colors: Object.fromEntries(Object.keys(COLORS).map((name) => [name, `var(--${name})`])),
    fontFamily: {
      sans: ['Inter Variable', 'system-ui', 'sans-serif'],
      mono: ['ui-monospace', 'SFMono-Regular', 'Menlo', 'Consolas', 'monospace'],
    },
    fontSize: {
      xs: ['11px', '16px'],
      sm: ['12px', '18px'],
      base: ['13px', '20px'],
      lg: ['15px', '22px'],
      xl: ['17px', '24px'],
      '2xl': ['24px', '32px'],
    },
    extend: {
      spacing: { row: '32px', header: '48px', sidebar: '200px' },
      borderRadius: { DEFAULT: '6px' },
    },
  },
  plugins: [
    plugin((api) =>
      api.addBase({
        ':root': variables(0),
        '@media (prefers-color-scheme: dark)': { ':root': variables(1) },
      }),
    ),
  ],
} satisfies Config;
