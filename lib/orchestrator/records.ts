// What the orchestrator remembers: one note a specialist, made of its profile and of counts. No
// task's words and no user's id go into it.
import { asWorker, type Context } from '@/lib/access/context';
import { ensureScope } from '@/lib/agents/open-scope';
import { putAgent } from '@/lib/agents/put-agent';
import type { StoredAgent } from '@/lib/agents/stored-agent';
import { newState } from '@/lib/core/memory-state';
import { ORCHESTRATOR_AGENT } from '@/lib/core/runs/orchestration';
import { readRecord, tellRecord, type TrackRecord } from '@/lib/core/runs/routing';
import type { AgentInput } from '@/lib/core/schemas/agent';
import { openMemory } from '@/lib/memory/stored';
import { commitChanges } from '@/lib/memory/write/commit-changes';
import { draftChange, draftNew } from '@/lib/memory/write/drafts';
import { refKeyOf } from '@/lib/memory/write/memory-columns';
import { tallyAttempts } from '@/lib/runs/tally-attempts';
import type { Turn } from './turn';

/** Each specialist is a user of the orchestrator's, so that its record can go when it does. */
const SPECIALIST = 'agent:';
const REF = 'record';

const PROFILE: AgentInput = {
  name: 'Orchestrator',
  role: 'Routes the tasks of built-in runs',
  persona: 'You remember who is good at what: each specialist’s field, results, ratings and load.',
  settings: { autoSleep: false },
};

/** Brings the notes up to date, and gives what they say: agent id → its record. */
export async function keepRecords(turn: Turn): Promise<Map<string, TrackRecord>> {
  const { specialists, state } = turn;
  const ctx = asWorker(turn.ctx);
  const recordOf = await tallyAttempts(
    ctx,
    specialists.map(({ id }) => id),
  );
  if (!state.rehearsal && !(await ctx.db.agent.count({ where: { id: ORCHESTRATOR_AGENT } }))) {
    await putAgent(ctx, ORCHESTRATOR_AGENT, PROFILE);
  }
  const records = new Map<string, TrackRecord>();
  for (const agent of specialists) {
    const counted = recordOf(agent.id);
    const kept = state.rehearsal ? counted : readRecord(await keepNote(ctx, agent, counted));
    records.set(agent.id, { ...kept, load: counted.load });
  }
  return records;
}

/** A person's correction wins: a note that was edited stays so, and one in the trash says nothing. */
async function keepNote(ctx: Context, agent: StoredAgent, record: TrackRecord): Promise<string> {
  const fields = agent.perspectives.map(({ name }) => name).join(', ');
  const role = agent.role ? ` (${agent.role})` : '';
  const content = `${tellRecord(record)}\n${agent.name}${role} thinks in terms of ${fields}.`;
  const scope = await ensureScope(ctx, { agent: ORCHESTRATOR_AGENT, user: SPECIALIST + agent.id });
  const { result } = await commitChanges(ctx, scope, { cause: 'task' }, async (db) => {
    const where = { scopeId: scope.id, refKey: refKeyOf(ctx.codec, REF) };
    const row = await db.memory.findFirst({ where });
    if (!row) {
      const fields = { content, title: `Record of ${agent.name}`, ref: REF, pinned: true };
      return { drafts: [draftNew('memory', newState('note', fields, ctx.now()))], result: content };
    }
    const note = openMemory(ctx.codec, row);
    if (note.status === 'trashed') return { drafts: [], result: '' };
    if (note.state.corrected || note.state.content === content) {
      return { drafts: [], result: note.state.content };
    }
    const draft = draftChange('memory', note, { content }, 'Its record has changed.');
    return { drafts: [draft], result: content };
  });
  return result;
}

/** Removes the notes, and their history, on agents that have been removed. */
export async function forgetRemovedAgents({ db }: Context): Promise<void> {
  await db.$executeRaw`
    DELETE FROM "Scope" s
    WHERE s."agentId" = ${ORCHESTRATOR_AGENT} AND starts_with(s."userId", ${SPECIALIST})
      AND NOT EXISTS (
        SELECT FROM "Agent" a
        WHERE a.id = substr(s."userId", ${SPECIALIST.length + 1}::int) AND a."createdAt" <= s."createdAt"
      )`;
}
