import type { RelationType } from '@/lib/core/schemas/relation';
import type { Draft } from '@/lib/memory/write/drafts';
import type { RecordOf } from '../records';
import { commit } from './commit';
import { findReturns } from './find-returns';
import { restamp } from './history';
import { findPlaces, type Places } from './ids';
import { ID_TAKEN, type Target, type Verdict } from './target';

const END_MISSING = { skipped: 'One of the two memories that this relation joins is not here.' };

interface Ends {
  source: string;
  target: string;
}

/** The two ends here, if they are two, and one at least lies in the target scope. */
export function placeEnds(places: Places, ends: Ends): Ends | undefined {
  const [source, target] = [places.inReach(ends.source), places.inReach(ends.target)];
  const isInScope = places.inScope(ends.source, 'memory') ?? places.inScope(ends.target, 'memory');
  return source && target && source !== target && isInScope ? { source, target } : undefined;
}

function keyOf(source: string, target: string, type: RelationType): string {
  return `${source} ${type} ${target}`;
}

export function storeRelations(
  target: Target,
  records: RecordOf<'relation'>[],
): Promise<Verdict[]> {
  const named = records.flatMap(({ id, state }) => [id, state.source, state.target]);
  return commit(target, async (db) => {
    const places = await findPlaces(target, db, named);
    const present = records.flatMap(({ id }) => places.inScope(id, 'relation') ?? []);
    const returns = await findReturns(target, db, present);
    const pairs = records.flatMap(({ state }) => placeEnds(places, state) ?? []);
    const rows = await db.relation.findMany({
      where: {
        sourceId: { in: pairs.map((ends) => ends.source) },
        targetId: { in: pairs.map((ends) => ends.target) },
      },
      select: { sourceId: true, targetId: true, type: true },
    });
    const joined = new Set(rows.map((row) => keyOf(row.sourceId, row.targetId, row.type)));
    const arrivals = new Map<string, { draft: Draft; record: RecordOf<'relation'> }>();
    const result = records.map((record): Verdict => {
      const known = places.inScope(record.id, 'relation');
      if (known) {
        const draft = returns.get(known);
        if (draft) arrivals.set(known, { draft, record });
        return null;
      }
      const ends = placeEnds(places, record.state);
      if (!ends) return END_MISSING;
      const key = keyOf(ends.source, ends.target, record.state.type);
      if (joined.has(key)) return null;
      const id = places.free(record.id);
      if (!id || arrivals.has(id)) return ID_TAKEN;
      joined.add(key);
      const after = { ...record.state, ...ends };
      arrivals.set(id, { draft: { entity: 'relation', id, before: null, after }, record });
      return null;
    });
    const created = [...arrivals.values()].filter(({ draft }) => !draft.before);
    return {
      drafts: [...arrivals.values()].map(({ draft }) => draft),
      result,
      alongside: created.length > 0 ? (tx) => restamp(target, tx, created) : undefined,
    };
  });
}
