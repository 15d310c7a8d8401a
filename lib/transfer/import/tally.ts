import { IMPORT_LIMITS } from '@/lib/core/imports/limits';
import { lineOf } from '@/lib/core/label';
import type { ImportPreview, ImportSkip } from '@/lib/core/schemas/import';
import type { Kind } from '@/lib/core/schemas/memory';
import type { Work } from '@/lib/core/schemas/model';
import type { Item } from './item';

const SAMPLES = 5;
const SAMPLE_CHARS = 200;
const LISTED_USERS = 100;

type Counted = Omit<
  ImportPreview,
  'filename' | 'formats' | 'total' | 'columns' | 'masked' | 'estimate'
>;

/** Sums up what an import would do. */
export interface Tally {
  /** `learns` is whether its scope draws facts from messages. */
  add(item: Omit<Item, 'key'>, user: string | null, learns: boolean): void;
  skip(skip: ImportSkip, isKnown: boolean): void;
  result(): Counted & { work: Work };
}

export function createTally(): Tally {
  const counts = { imported: 0, skipped: 0, known: 0 };
  const [samples, skips, knownSkips]: [Counted['samples'], ImportSkip[], ImportSkip[]] = [
    [],
    [],
    [],
  ];
  const [kinds, users] = [new Map<Kind, number>(), new Map<string | null, number>()];
  const conversations = new Set<string>();
  const work = { messages: 0, chars: 0 };
  let [fromMs, toMs] = [Infinity, -Infinity];

  return {
    add({ state, place, isDated, isChat }, user, learns): void {
      const { kind, content, at } = state;
      counts.imported++;
      kinds.set(kind, (kinds.get(kind) ?? 0) + 1);
      users.set(user, (users.get(user) ?? 0) + 1);
      if (state.conversation) conversations.add(`${user} ${state.conversation}`);
      if (isDated)
        [fromMs, toMs] = [Math.min(fromMs, Date.parse(at)), Math.max(toMs, Date.parse(at))];
      if (isChat && learns)
        [work.messages, work.chars] = [work.messages + 1, work.chars + content.length];
      if (samples.length >= SAMPLES && kinds.get(kind) !== 1) return;
      const lead = state.speaker ?? state.role ?? state.path ?? state.title ?? null;
      samples.push({
        place,
        kind,
        user,
        lead,
        content: lineOf(content, SAMPLE_CHARS),
        at: isDated ? at : null,
      });
    },
    skip(skip, isKnown): void {
      counts.skipped++;
      counts.known += Number(isKnown);
      const list = isKnown ? knownSkips : skips;
      if (list.length < IMPORT_LIMITS.listedSkips) list.push(skip);
    },
    result: () => ({
      ...counts,
      // What needs a look comes before what is merely there already.
      skips: [...skips, ...knownSkips].slice(0, IMPORT_LIMITS.listedSkips),
      samples,
      kinds: [...kinds].map(([kind, count]) => ({ kind, count })),
      users: [...users]
        .map(([user, count]) => ({ user, count }))
        .sort((one, other) => other.count - one.count)
        .slice(0, LISTED_USERS),
      conversations: conversations.size,
      from: new Date(fromMs).toJSON(),
      to: new Date(toMs).toJSON(),
      work: { ...work, conversations: Math.min(work.messages, conversations.size) },
    }),
  };
}
