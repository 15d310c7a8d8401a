import type { Scope } from '@/lib/agents/scope';
import type { Section } from '@/lib/core/schemas/sleep';
import type { Planner } from '@/lib/memory/write/commit-changes';
import type { Draft } from '@/lib/memory/write/drafts';

/** Where a sleep's changes go: into memory and its report, or for a preview into the report alone. */
export interface Ledger {
  /** Changes that later plans must take as made, though they are not stored. */
  pendingIn(scope: Scope): Draft[];
  /**
   * A draft that retires or rewrites a memory may be held for a person, or dropped because a person
   * has already decided. Without a `section`, each draft finds its own place in the report.
   */
  commit<Result>(
    scope: Scope,
    planner: Planner<Result>,
    section?: Section,
  ): Promise<Result | undefined>;
  /** The next commits will retire this many memories, so that they are held together or not at all. */
  foresee(scope: Scope, count: number): Promise<void>;
  /** This many more new memories have been read. It moves the sleep's progress. */
  advance(count: number): void;
  /** Absent when changes are stored. */
  readonly previewed?: { totalChanges: number };
}
