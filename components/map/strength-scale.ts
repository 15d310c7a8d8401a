export const STEPS = [0, 1, 2, 3, 4, 5] as const;
export type Step = (typeof STEPS)[number];

/** Where the colours end: a whole number, so that the scale stays put through small changes. */
export function scaleTop(strengths: number[], atLeast = 1): number {
  return Math.max(atLeast, Math.min(3, Math.round(Math.max(0, ...strengths))));
}

export function stepOf(strength: number, top: number): Step {
  return STEPS.findLast((step) => strength >= (step * top) / STEPS.length) ?? 0;
}
