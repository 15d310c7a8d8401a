import { DAY_MS } from '../durations';
import { RANKING_PRESETS, type Ranking, type Weights } from '../agent-settings';
import { byScore, scaled, sumOf, type Candidate } from './candidate';
import { OUTDATED_SHARE } from './outdated';

const RECENCY_HALF_LIFE_MS = 30 * DAY_MS;
/** Whoever names a perspective wants it to count, so its strength weighs at least this times relevance. */
const PERSPECTIVE_WEIGHT = 1;
/** Strength and recency reorder at most this many, or twice the limit. */
const LEAST_POOL = 50;

export interface Standing {
  /** In the perspective that was named, else overall. */
  strength: number;
  /** Since it was said or last used. */
  ageMs: number;
}

/** Weights that sum to 1. */
export function weightsOf(ranking: Ranking, perspectiveNamed: boolean): Weights {
  const given = typeof ranking === 'string' ? RANKING_PRESETS[ranking] : ranking;
  const least = perspectiveNamed ? PERSPECTIVE_WEIGHT * given.relevance : 0;
  const strength = Math.max(given.strength, least);
  const sum = given.relevance + strength + given.recency;
  return {
    relevance: given.relevance / sum,
    strength: strength / sum,
    recency: given.recency / sum,
  };
}

/** Those that strength and recency could lift over `last`, the last result by relevance alone. */
export function contenders(
  ranked: Candidate[],
  last: Candidate | undefined,
  weights: Weights,
  limit: number,
): Candidate[] {
  if (!last) return ranked;
  const reach = (weights.strength + weights.recency) / weights.relevance;
  return ranked
    .filter(({ score }) => score + reach >= last.score)
    .slice(0, Math.max(LEAST_POOL, 2 * limit, ranked.indexOf(last) + 1));
}

/** score = w₁·relevance + w₂·s/(1 + s) + w₃·½^(age / 30 days), each term from 0 to its weight. */
export function prioritise(
  relevant: readonly Candidate[],
  standingOf: (candidate: Candidate) => Standing,
  weights: Weights,
): Candidate[] {
  const scored = relevant.map((candidate) => {
    const { strength, ageMs } = standingOf(candidate);
    const parts = {
      ...scaled(candidate, weights.relevance).parts,
      strength: (weights.strength * strength) / (1 + strength),
      recency: weights.recency * 0.5 ** (Math.max(0, ageMs) / RECENCY_HALF_LIFE_MS),
    };
    return { ...candidate, parts, score: sumOf(parts) };
  });
  const scores = new Map(scored.map(({ entry, score }) => [entry, score]));
  return scored
    .map((candidate) => {
      const facts = candidate.outdatedBy?.flatMap((fact) => scores.get(fact) ?? []) ?? [];
      const ceiling = Math.min(...facts);
      if (candidate.score < ceiling) return candidate;
      return scaled(candidate, (OUTDATED_SHARE * ceiling) / candidate.score);
    })
    .sort(byScore);
}
