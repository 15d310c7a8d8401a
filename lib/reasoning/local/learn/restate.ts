import { termsOf } from '@/lib/core/text/terms';
import { isConclusionTheme } from '@/lib/core/theme';
import type { TaintTest } from '@/lib/core/withdrawal';
import type { Embedder } from '@/lib/embedding/embedder';
import { MIN_SUPPORT, type Evidence, type Wording } from '../../consolidation';
import { conclude } from '../general/conclude';
import { openMeanings, type Meanings } from './meanings';
import { nameGroup } from './name-group';
import { parseAll } from '../language/parse';
import { summarise } from './summarise';

/** An edited source this near to the label still bears on it. It was chosen once, so less is asked. */
const STILL_BEARS = 0.3;

/** A concept whose sources have changed. */
interface Shaken {
  label: string;
  theme: string;
  /** Its sources that still count. */
  remaining: (Evidence & { corrected: boolean })[];
  isTainted: TaintTest;
  /** The instances that it counts but does not list. */
  unlisted: number;
}

export interface Restated {
  /** The ids of the sources that still bear on it. */
  support: string[];
  /** Null when they are too few, or nothing in them can name it. */
  wording: Wording | null;
  /** What it is now formed around, where that has changed. */
  theme?: string;
}

/** Words a concept anew from what is left. A label that came from withdrawn text is replaced too. */
export async function restate(embedder: Embedder, concept: Shaken): Promise<Restated> {
  const { label, theme, remaining, isTainted, unlisted } = concept;
  const meanings = await openMeanings(embedder);
  if (isConclusionTheme(theme)) return concludeAgain(concept, meanings);
  const edited = new Set(remaining.filter(({ corrected }) => corrected).map(({ id }) => id));
  await meanings.learn([label]);
  const terms = termsOf(label);
  const support = (await parseAll(remaining)).filter(
    ({ id, counts, text, vector }) =>
      !edited.has(id) ||
      counts.has(theme) ||
      terms.every((term) => termsOf(text).includes(term)) ||
      meanings.likeness(meanings.of(label), vector) >= STILL_BEARS,
  );
  const ids = support.map(({ id }) => id);
  if (support.length < MIN_SUPPORT) return { support: ids, wording: null };

  const named = isTainted(label) ? await nameGroup(support, support, meanings) : { label };
  const wording = named && summarise(named.label, support, support.length + unlisted);
  return { support: ids, wording };
}

/** What is left must lead to the same conclusion, or else to another that takes its place. */
async function concludeAgain({ theme, remaining }: Shaken, meanings: Meanings): Promise<Restated> {
  const conclusions = await conclude(remaining, new Set([theme]), meanings);
  const same = conclusions.find((each) => each.theme === theme) ?? conclusions[0];
  const support = (same?.evidence ?? remaining).map(({ id }) => id);
  return { support, wording: same?.wording ?? null, theme: same?.theme };
}
