import type { Context } from '@/lib/access/context';
import { labelOf } from '@/lib/core/label';
import type { StateFields } from '@/lib/core/memory-state';
import { ERASED } from '@/lib/core/text/secret';
import { isConclusionTheme, themeOfLabel } from '@/lib/core/theme';
import type { StoredMemory } from '@/lib/memory/stored';
import { MIN_CONCEPTS, MIN_SUPPORT } from '@/lib/reasoning/consolidation';
import type { Restated } from '@/lib/reasoning/local/learn/restate';
import { boundedWording, supportedAt, unlistedInstances } from '../../draft-concept';
import { themeOf } from '../knowledge';
import { contestedConfidence, findContested } from '../plan-contradictions';
import { retired, revived, type Remains } from './remains';

/** A concept or a schema, from what is left of its sources. */
export async function rewordConcept(
  ctx: Context,
  memory: StoredMemory,
  remains: Remains,
): Promise<StateFields> {
  const { id, state } = memory;
  if (!state.reasoner) return {};
  const { remaining, listed, isTainted } = remains;
  const [label, theme, unlisted] = [labelOf(state), themeOf(state), unlistedInstances(state)];
  const isModels = state.kind === 'schema' && !isConclusionTheme(theme);
  const { restate } = await import('@/lib/reasoning/local/learn/restate');
  const restated = isModels
    ? trimSchema(memory, remains)
    : await restate(ctx.embedder, { label, theme, remaining, isTainted, unlisted });
  const { support, wording } = restated;
  const counted = remaining.filter((each) => support.includes(each.id));
  const strayed = remaining.filter((each) => !counted.includes(each)).map((each) => each.id);
  const instances = support.length + unlisted;
  // A deleted source may be restored, and needs the old name then. An erased one never is.
  const isErased = (text: string): boolean =>
    isTainted(text) && (listed.length < state.sources.length || text.includes(ERASED));

  // A person who corrected its label or its conditions did not vouch for the quotation.
  if (state.corrected) return { content: wording?.summary ?? retired(state).content };
  if (!wording) {
    return {
      ...retired(state),
      ...(isErased(label) && { label: `Retired ${state.kind}` }),
      ...(isErased(theme) && { theme: id }),
      sources: listed,
      instances,
      confidence: 0,
      conditions: [],
      exceptions: [],
    };
  }
  const fields = boundedWording(wording);
  const isContested = !isModels && (await findContested(ctx.db, [id, ...support])).size > 0;
  return {
    ...fields,
    ...revived(state),
    ...(isContested && { confidence: contestedConfidence(fields.confidence) }),
    theme: restated.theme ?? (isTainted(theme) ? themeOfLabel(wording.label) : theme),
    instances,
    sources: listed.filter((source) => !strayed.includes(source)),
    reasoner: isModels ? state.reasoner : 'local',
    at: supportedAt(counted),
  };
}

/** No rule can word a habit that a model saw, so it keeps what does not rest on withdrawn text. */
function trimSchema({ state }: StoredMemory, { remaining, isTainted }: Remains): Restated {
  const support = remaining.map(({ id }) => id);
  const concepts = remaining.filter(({ kind }) => kind === 'concept');
  const label = labelOf(state);
  const isSupported = concepts.length >= MIN_CONCEPTS || remaining.length >= MIN_SUPPORT;
  if (!isSupported || isTainted(label)) return { support, wording: null };
  const clean = (texts: string[] = []): string[] => texts.filter((text) => !isTainted(text));
  const wasRetired = state.content === retired(state).content;
  const sentences = wasRetired ? [] : clean(state.content.split(/(?<=[.!?]”?) /));
  return {
    support,
    wording: {
      label,
      summary: sentences.join(' ') || `${label}.`,
      confidence: wasRetired ? 0.5 : (state.confidence ?? 0.5),
      conditions: clean(state.conditions),
      exceptions: clean(state.exceptions),
    },
  };
}
