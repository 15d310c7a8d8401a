/**
 * Strengths by perspective have no record of their own, so an earlier time keeps today's
 * proportions.
 */
export function scaleStrengths(
  strengths: Record<string, number>,
  today: number,
  then: number,
): Record<string, number> {
  const scale = today > 0 ? then / today : 0;
  return Object.fromEntries(Object.entries(strengths).map(([name, each]) => [name, each * scale]));
}
