export const STEPS = [0, 1, 2, 3, 4, 5] as const;
type Step = (typeof STEPS)[number];

/**
 * The strength at which each colour begins, on the map and in the heatmap alike. A new memory has
 * 1, which looks middling. Its perspectives have at most that, so the low steps are finer.
 */
export const STEP_STARTS = [0, 0.2, 0.4, 0.7, 1.2, 2] as const;

/** By the strength as it is written, to one decimal, so that equal numbers have equal colours. */
export function stepOf(strength: number): Step {
  const written = Number(strength.toFixed(1));
  return STEPS.findLast((step) => written >= STEP_STARTS[step]) ?? 0;
}
