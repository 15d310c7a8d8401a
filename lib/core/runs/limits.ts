/** What a run may hold. docs/runs.md states these. */
export const RUN_LIMITS = {
  tasks: 5_000,
  depth: 12,
  dependencies: 100,
  agentsPerCall: 100,
  goalChars: 2_000,
  /** A note, question, answer, lesson, problem or decision. */
  remarkChars: 4_000,
  /** Of each list in one report. */
  reportItems: 100,
  transcriptChars: 100_000,
  artifactChars: 1_000_000,
  artifactsPerAttempt: 100,
  lessonsPerAttempt: 100,
  usedPerAttempt: 1_000,
  /** Problems and decisions in a run's state document. */
  stateLogEntries: 1_000,
} as const;
