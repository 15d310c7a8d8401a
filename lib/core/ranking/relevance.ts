import type { Arm } from '../schemas/recall';
import { hasTerm } from '../search/corpus';
import type { Entry } from '../search/entry';
import { byScore, scaled, sumOf, type Candidate } from './candidate';
import {
  neighboursOf,
  NO_SURROUNDINGS,
  surroundingsReader,
  type Surroundings,
} from './conversation';
import { cueGains } from './cues';
import { codeFit, evidenceOf } from './evidence';
import { matcherOf, type Cosines, type Match } from './matches';
import { markLapsed, markOutdated } from './outdated';
import type { Scan } from './shortlist';
import { spread } from './spread';

/** Once the query is known to be on topic, this much evidence keeps a memory in the running. */
const FAINT_EVIDENCE = 0.5;
/** Below this share of the best relevance, a memory drops out. */
const LEAST_RELEVANCE = 0.15;
/** A message that says when tells of an event, not just of a mood. It counts more if that is asked. */
const TELLS_TIME_GAIN = 0.2;
const ASKED_TIME_GAIN = 0.6;

interface RelevanceOptions {
  arms: readonly Arm[];
  asOfMs?: number;
  nowMs: number;
}

/** The memories that bear on the query, the best first with a score of 1. None when it is off topic. */
export function rankByRelevance(
  scan: Scan,
  cosines: Cosines,
  { arms, asOfMs, nowMs }: RelevanceOptions,
): Candidate[] {
  const seeds = findSeeds(scan, cosines);
  if (seeds.length === 0) return [];
  const activation = arms.includes('activation');
  const matchOf = matcherOf(scan, cosines);
  const surroundingsOf = activation
    ? surroundingsReader(scan, matchOf, seeds)
    : () => NO_SURROUNDINGS;
  const reached = new Set(seeds);
  for (const seed of activation ? seeds : []) {
    for (const neighbour of neighboursOf(scan, seed)) reached.add(neighbour);
  }
  const candidates = new Map<Entry, Candidate>();
  for (const entry of reached) {
    const timeGain = arms.includes('cues') ? timeGainOf(scan, entry) : 0;
    const weighed = weigh(scan, entry, matchOf(entry), surroundingsOf(entry), timeGain);
    candidates.set(entry, scaled(weighed, codeFit(scan, entry)));
  }
  if (activation) spread(scan, candidates);
  markOutdated(scan, candidates, asOfMs);
  markLapsed(scan, candidates, asOfMs ?? nowMs);
  const ranked = [...candidates.values()].sort(byScore);
  const best = ranked[0]?.score || 1;
  return ranked
    .filter(({ score }) => score >= LEAST_RELEVANCE * best)
    .map((candidate) => scaled(candidate, 1 / best));
}

function findSeeds(scan: Scan, cosines: Cosines): Entry[] {
  const weighed = scan.shortlist.map(({ entry }) => ({
    entry,
    evidence: evidenceOf(scan, cosines, entry),
  }));
  if (!weighed.some(({ evidence }) => evidence >= 1)) return [];
  return weighed.filter(({ evidence }) => evidence >= FAINT_EVIDENCE).map(({ entry }) => entry);
}

/**
 * The shortlisted memories that are not in `ranked`, the nearest first. Each is scored as far below
 * the least relevance as its evidence falls short.
 */
export function findShortfalls(
  scan: Scan,
  cosines: Cosines,
  ranked: readonly Candidate[],
): Candidate[] {
  const isRanked = new Set(ranked.map(({ entry }) => entry));
  const matchOf = matcherOf(scan, cosines);
  return scan.shortlist
    .filter(({ entry }) => !isRanked.has(entry))
    .map(({ entry }) => {
      const own = weigh(scan, entry, matchOf(entry), NO_SURROUNDINGS, 0);
      const score = LEAST_RELEVANCE * Math.min(1, evidenceOf(scan, cosines, entry));
      return scaled(own, score / (own.score || 1));
    })
    .filter(({ score }) => score > 0)
    .sort(byScore);
}

function timeGainOf({ query }: Scan, entry: Entry): number {
  if (!hasTerm(entry, query.marks.tellsTime)) return 0;
  if (query.asksForTime) return ASKED_TIME_GAIN;
  return entry.kind === 'episode' ? TELLS_TIME_GAIN : 0;
}

function weigh(
  { cues }: Scan,
  entry: Entry,
  { passage, meaning, keywords }: Match,
  { own, borrowed, path }: Surroundings,
  timeGain: number,
): Candidate {
  const { people, dates } = cueGains(meaning * own + keywords * own + borrowed, cues.of(entry));
  const parts = {
    meaning: meaning * own,
    keywords: keywords * own,
    activation: borrowed,
    people,
    dates,
    strength: 0,
    recency: 0,
  };
  parts.dates += sumOf(parts) * timeGain;
  return { entry, passage, parts, score: sumOf(parts), path };
}
