import { setImmediate } from 'node:timers/promises';
import { centroid } from '@/lib/core/vectors';
import { AREAS } from './areas';
import { isPlace } from '../language/lexicon';
import type { Meanings } from './meanings';
import { overlapOf, type Theme } from './themes';

/** How much better a new topic must suit the new concepts, in all, than the topics that there are. */
const OPENING_GAIN = 0.05;

/** Each topic that there is makes the next harder to open, which keeps them to a handful. */
const GAIN_PER_TOPIC = 0.008;

/** A concept that fits every open topic this much worse than its own area is better left in none. */
const MISFIT = 0.035;

/** One that fits no area this well would be filed by chance. */
export const MIN_FIT = 0.17;

/** What an area gains for the share of the others that is in it: a "route" in talk of code is no journey. */
const SETTING_GAIN = 0.17;

const TOPICS_WITHOUT_VECTORS = 8;

const NEIGHBOURLY_OVERLAP = 0.25;

/** New theme → the name of its topic. */
export async function fileUnderTopics(
  themes: readonly Theme[],
  existing: readonly string[],
  meanings: Meanings,
): Promise<Map<Theme, string | null>> {
  const unfiled = themes.filter(({ known }) => !known);
  if (!unfiled.some(({ label }) => meanings.of(label))) return fileByOverlap(themes, existing);
  const names = [...new Set([...existing, ...Object.keys(AREAS)])];
  await meanings.learn(names.map(describe));
  const fits = new Map<Theme, Map<string, number>>();
  for (const theme of unfiled) {
    const vector = vectorOf(theme, themes, meanings);
    fits.set(theme, new Map(names.map((name) => [name, fitOf(vector, name, meanings)])));
    await setImmediate();
  }
  const homes = themes.map(
    (theme) => theme.known?.topic ?? maxBy(names, (name) => fits.get(theme)?.get(name) ?? -1),
  );
  const shares = new Map(
    names.map((name) => [name, homes.filter((home) => home === name).length / (homes.length + 1)]),
  );
  const fit = (theme: Theme, name = ''): number =>
    (fits.get(theme)?.get(name) ?? -1) + SETTING_GAIN * Math.min(0.6, shares.get(name) ?? 0);
  const open = [...existing];
  const bestOpen = (theme: Theme): string | undefined => maxBy(open, (name) => fit(theme, name));

  for (;;) {
    const present = unfiled.map((theme) => fit(theme, bestOpen(theme)));
    const gainOf = (name: string): number =>
      unfiled.reduce(
        (sum, theme, i) =>
          sum + weightOf(theme) * Math.max(0, fit(theme, name) - (present[i] ?? 0)),
        0,
      );
    const next = maxBy(names, gainOf);
    if (!next || gainOf(next) < OPENING_GAIN + GAIN_PER_TOPIC * Math.max(0, open.length - 3)) break;
    open.push(next);
  }
  return new Map(
    unfiled.map((theme) => {
      const topic = bestOpen(theme);
      const ideal = Math.max(...names.map((name) => fit(theme, name)));
      const suits = fit(theme, topic) > Math.max(MIN_FIT, ideal - MISFIT);
      return [theme, topic && suits ? topic : null];
    }),
  );
}

/** How well a label fits its nearest area: 0.4 for "guitar", 0.1 for "rejection". Null without vectors. */
export async function areaScale(meanings: Meanings): Promise<(label: string) => number | null> {
  const names = Object.keys(AREAS);
  await meanings.learn(names.map(describe));
  return (label) => {
    const vector = meanings.of(label);
    return vector ? Math.max(...names.map((name) => fitOf(vector, name, meanings))) : null;
  };
}

/** Some names are near to everything, and would draw every concept to them. */
function fitOf(vector: Float32Array, name: string, meanings: Meanings): number {
  const text = describe(name);
  return meanings.likeness(vector, meanings.of(text)) - 0.5 * meanings.vagueness(text);
}

/** A large concept may have a topic to itself. */
function weightOf({ members }: Theme): number {
  return Math.max(1, Math.log2(members.size) / 2.5);
}

function describe(name: string): string {
  return Object.hasOwn(AREAS, name) ? `${name}: ${AREAS[name]}` : name;
}

/** Its evidence, and the themes that share it, settle which sense of the label is meant. */
function vectorOf(theme: Theme, themes: readonly Theme[], meanings: Meanings): Float32Array {
  const { label, added } = theme;
  const context = centroid(added.flatMap(({ vector }) => (vector ? [vector] : [])));
  const own = (isPlace(label) ? meanings.of(describe('Travel')) : meanings.of(label)) ?? context;
  const neighbours = themes
    .filter((other) => other !== theme && overlapOf(theme, other) >= NEIGHBOURLY_OVERLAP)
    .flatMap((other) => meanings.of(other.label) ?? []);
  return centroid([own, own, context, neighbours.length > 0 ? centroid(neighbours) : context]);
}

/** A theme joins the one that it shares most evidence with, or else gives its name to a topic. */
function fileByOverlap(
  themes: readonly Theme[],
  existing: readonly string[],
): Map<Theme, string | null> {
  const topics = new Map(
    themes.flatMap((theme) => (theme.known?.topic ? [[theme, theme.known.topic]] : [])),
  );
  const filed = new Map<Theme, string | null>();
  const open = new Set(existing);
  for (const theme of themes.filter(({ known }) => !known)) {
    const overlapWith = (other: Theme): number => overlapOf(theme, other);
    const nearest = maxBy([...topics.keys()], overlapWith);
    const isFull = open.size >= TOPICS_WITHOUT_VECTORS;
    const joins = nearest && overlapWith(nearest) > (isFull ? 0 : NEIGHBOURLY_OVERLAP);
    const own = isFull ? undefined : theme.label.replace(/^./, (first) => first.toUpperCase());
    const name = joins ? topics.get(nearest) : own;
    filed.set(theme, name ?? null);
    if (name) topics.set(theme, name);
    if (name) open.add(name);
  }
  return filed;
}

export function maxBy<Item>(
  items: readonly Item[],
  scoreOf: (item: Item) => number,
): Item | undefined {
  const scores = items.map(scoreOf);
  return items[scores.indexOf(Math.max(...scores))];
}
