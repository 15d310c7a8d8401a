import { isDeepStrictEqual } from 'node:util';
import { retires, rewrites } from '@/lib/core/disruption';
import type { Section } from '@/lib/core/schemas/sleep';
import type { Draft } from '@/lib/memory/write/drafts';

/** Drafts that stand or fall together, and become one entry of the report. */
export interface Step {
  section: Section;
  /** The first is of what the entry is about. */
  drafts: [Draft, ...Draft[]];
  disruptive: boolean;
  /** The entry of this sleep that it adds to: one concept can be refined batch after batch. */
  continues?: string;
}

/** In these sections a commit is one step, such as a merge with the relations that it moves. */
const WHOLE_SECTIONS: readonly Section[] = ['merged', 'topics'];

export function stepsOf(planned: readonly Draft[], section?: Section): Step[] {
  const drafts = planned.filter(({ before, after }) => !isDeepStrictEqual(before?.state, after));
  const [first, ...others] = drafts;
  if (first && section && WHOLE_SECTIONS.includes(section)) {
    return [{ section, drafts: [first, ...others], disruptive: isDisruptive(first) }];
  }
  return drafts.map((draft) => ({
    section: section ?? sectionOf(draft),
    drafts: [draft],
    disruptive: section !== 'faded' && isDisruptive(draft),
  }));
}

function sectionOf(draft: Draft): Section {
  if (draft.entity === 'relation') return 'linked';
  if (draft.entity === 'topic') return 'topics';
  if (!draft.before) return 'learned';
  return retires(draft.before.state, draft.after) ? 'retired' : 'refined';
}

function isDisruptive(draft: Draft): boolean {
  if (draft.entity !== 'memory' || !draft.before) return false;
  return retires(draft.before.state, draft.after) || rewrites(draft.before.state, draft.after);
}

/** The memories, beside its subject, that an entry is about. */
export function namedIn({ drafts: [subject, ...others] }: Step): string[] {
  if (subject.entity === 'relation') return [subject.after.source, subject.after.target];
  if (subject.entity === 'topic') return others.map(({ id }) => id);
  return subject.after.supersededBy ? [subject.after.supersededBy] : [];
}

/** Every memory whose words its drafts may hold. */
export function quotedIn({ drafts }: Step): string[] {
  return drafts.flatMap((draft) =>
    draft.entity === 'memory'
      ? [draft.id, ...draft.after.sources, ...(draft.before?.state.sources ?? [])]
      : [],
  );
}
