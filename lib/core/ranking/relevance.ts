import type { Arm } from '../schemas/recall';
import { hasTerm } from '../search/corpus';
import type { Entry } from '../search/entry';
import { byScore, NO_PARTS, scaled, sumOf, type Candidate } from './candidate';
import { borrow, neighboursOf, type Loan } from './conversation';
import { cueGains } from './cues';
import { matchesOf, total, type Cosines, type Matches } from './matches';
import { markOutdated } from './outdated';
import type { Scan } from './shortlist';
import { spread } from './spread';

/** Once the query is known to be on topic, this much evidence keeps a memory in the running. */
const FAINT_EVIDENCE = 0.5;
/** Below this share of the best relevance, a memory drops out. */
const LEAST_RELEVANCE = 0.15;
/** What a memory gains, as a share of itself, when its conversation holds a perfect match. */
const CONVERSATION_GAIN = 0.6;
/** What it gains for saying when something happened, and more when that is the question. */
const TELLS_TIME_GAIN = 0.2;
const ASKED_TIME_GAIN = 0.6;

const NO_LOAN: Loan = { borrowed: 0, ownGain: 0, path: [] };

export interface RelevanceOptions {
  arms: readonly Arm[];
  asOfMs?: number;
}

/** The memories that bear on the query, the best first with a score of 1. None when it is off topic. */
export function rankByRelevance(
  scan: Scan,
  cosines: Cosines,
  options: RelevanceOptions,
): Candidate[] {
  const activation = options.arms.includes('activation');
  const matches = matchesOf(scan, cosines);
  const evidence = new Map(scan.shortlist.map(({ entry }) => [entry, matches.evidence(entry)]));
  if (![...evidence.values()].some((amount) => amount >= 1)) return [];
  const seeds = [...evidence.keys()].filter((entry) => evidence.get(entry)! >= FAINT_EVIDENCE);
  const reached = activation ? seeds.flatMap((seed) => neighboursOf(scan, seed)) : [];
  const weigh = weigher(scan, matches, seeds, options.arms);
  const candidates = new Map([...new Set([...seeds, ...reached])].map((e) => [e, weigh(e)]));
  if (activation) spread(scan, candidates);
  markOutdated(scan, candidates, options.asOfMs);
  const ranked = [...candidates.values()].sort(byScore);
  const best = ranked[0]?.score || 1;
  return ranked
    .filter(({ score }) => score >= LEAST_RELEVANCE * best)
    .map((candidate) => scaled(candidate, 1 / best));
}

function weigher(
  scan: Scan,
  matches: Matches,
  seeds: Entry[],
  arms: readonly Arm[],
): (entry: Entry) => Candidate {
  const activation = arms.includes('activation');
  const { asksForTime, marks } = scan.query;
  const timeGain = arms.includes('cues') ? (asksForTime ? ASKED_TIME_GAIN : TELLS_TIME_GAIN) : 0;
  const bestIn = new Map<string | Entry, number>();
  for (const seed of activation ? seeds : []) {
    const place = seed.conversation ?? seed;
    bestIn.set(place, Math.max(bestIn.get(place) ?? 0, total(matches.of(seed))));
  }
  return (entry) => {
    const match = matches.of(entry);
    const { borrowed, ownGain, path } = activation ? borrow(scan, matches, entry) : NO_LOAN;
    const setting = 1 + CONVERSATION_GAIN * (bestIn.get(entry.conversation ?? entry) ?? 0);
    const own = (1 + ownGain) * setting;
    const parts = {
      ...NO_PARTS,
      meaning: match.meaning * own,
      keywords: match.keywords * own,
      activation: borrowed * setting,
    };
    Object.assign(parts, cueGains(sumOf(parts), scan.cues.of(entry)));
    if (hasTerm(entry, marks.tellsTime)) parts.dates += sumOf(parts) * timeGain;
    return { entry, passage: match.passage, parts, score: sumOf(parts), path };
  };
}
