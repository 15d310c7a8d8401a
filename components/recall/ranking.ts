import {
  RANKING_PRESETS,
  rankingSchema,
  type Ranking,
  type Weights,
} from '@/lib/core/agent-settings';

export function weightsOf(ranking: Ranking): Weights {
  return typeof ranking === 'string' ? RANKING_PRESETS[ranking] : ranking;
}

/** A preset's name, or three weights such as "0.5,0.3,0.2". */
export function writeRanking(ranking: Ranking): string {
  if (typeof ranking === 'string') return ranking;
  return [ranking.relevance, ranking.strength, ranking.recency].join(',');
}

export function parseRanking(text: string): Ranking | null {
  const [relevance, strength, recency] = text.split(',').map(Number);
  return (
    rankingSchema.safeParse(text.includes(',') ? { relevance, strength, recency } : text).data ??
    null
  );
}
