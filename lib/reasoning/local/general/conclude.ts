import type { Evidence } from '../../consolidation';
import type { Meanings } from '../learn/meanings';
import { parseAll } from '../language/parse';
import type { Conclusion } from './conclusion';
import { generalise, groupBySlot } from './generalise';
import { findHabits } from './habits';
import { statementsOf } from './statements';

/** The generalisations and habits that the evidence supports. Only slots that `matter` are weighed. */
export async function conclude(
  evidence: readonly Evidence[],
  known: ReadonlySet<string>,
  meanings: Meanings,
  matters: (evidence: Evidence) => boolean = () => true,
): Promise<Conclusion[]> {
  const statements = await statementsOf(evidence);
  const conclusions: Conclusion[] = [];
  for (const slot of groupBySlot(statements)) {
    if (!slot.some(({ from }) => matters(from))) continue;
    conclusions.push(...(await generalise(slot, known, meanings)));
  }
  const told = evidence.filter(({ isDrawn, kind }) => !isDrawn && kind !== 'note');
  return [...conclusions, ...findHabits(await parseAll(told))];
}
