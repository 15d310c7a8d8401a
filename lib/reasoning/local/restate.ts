import type { Embedder } from '@/lib/embedding/embedder';
import { MIN_SUPPORT, type Evidence, type Wording } from '../consolidation';
import { nameGroup } from './name-group';
import { openMeanings } from './meanings';
import { parseAll } from './parse';
import { summarise } from './summarise';

/** An edited source this near to the label still bears on it. It was chosen once, so less is asked. */
const STILL_BEARS = 0.3;

/** A concept whose sources have changed. */
export interface Shaken {
  label: string;
  theme: string;
  /** Its sources that are not in the trash. */
  remaining: (Evidence & { corrected: boolean })[];
  /** What its sources used to say, and no longer do. */
  withdrawn: string[];
  /** The instances that it counts but does not list. */
  unlisted: number;
}

export interface Restated {
  /** The ids of the sources that still bear on it. */
  support: string[];
  /** Null when they are too few, or nothing in them can name it. */
  wording: Wording | null;
}

/** Words a concept anew from what is left. A label that came from withdrawn text is replaced too. */
export async function restate(embedder: Embedder, concept: Shaken): Promise<Restated> {
  const { label, theme, remaining, withdrawn, unlisted } = concept;
  const meanings = await openMeanings(embedder);
  const edited = new Set(remaining.filter(({ corrected }) => corrected).map(({ id }) => id));
  await meanings.learn([label]);
  const roots = rootsOf(label);
  const support = (await parseAll(remaining)).filter(
    ({ id, counts, text, vector }) =>
      !edited.has(id) ||
      counts.has(theme) ||
      roots.every((root) => holds(text, root)) ||
      meanings.likeness(meanings.of(label), vector) >= STILL_BEARS,
  );
  const ids = support.map(({ id }) => id);
  if (support.length < MIN_SUPPORT) return { support: ids, wording: null };

  const isOutdated = roots.some(
    (root) =>
      withdrawn.some((text) => holds(text, root)) && !support.some(({ text }) => holds(text, root)),
  );
  const name = isOutdated ? (await nameGroup(support, support, meanings))?.label : label;
  return {
    support: ids,
    wording: name ? summarise(name, support, support.length + unlisted) : null,
  };
}

function rootsOf(label: string): string[] {
  const words = label.toLowerCase().match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];
  return words.filter((word) => word !== 'and').map((word) => word.replace(/(?<=...)(ies|s)$/, ''));
}

function holds(text: string, root: string): boolean {
  return text.toLowerCase().includes(root);
}
