import { shorten } from '@/lib/core/label';
import { LIMITS } from '@/lib/core/limits';
import type { Queries } from '@/lib/db/client';
import { loadMemories } from '@/lib/memory/load-memories';
import type { StoredMemory } from '@/lib/memory/stored';
import { findTopicNamed } from '@/lib/memory/topics/load-topics';
import { draftChange, draftNew, type Draft } from '@/lib/memory/write/drafts';
import type { ShownTopic } from '@/lib/reasoning/tidying';
import { readMembers, showTopic, surveyTopics, type SurveyedTopic } from './survey-topics';
import type { Tidying } from './tidying';

/** A topic is overgrown above this size, or in a large scope above twice the root of all its concepts. */
const OVERGROWN = 24;
const TINY = 2;

const SPLITS_PER_SLEEP = 2;
const SHOWN_MEMBERS = 120;
const SHOWN_TOPICS = 20;
const SHOWN_OF_HOST = 12;

/** Splits overgrown topics and joins tiny ones, but for what people named, merged or moved. */
export async function balanceTopics(tidying: Tidying): Promise<void> {
  const topics = await surveyTopics(tidying);
  if (!topics.some(({ hasNews }) => hasNews)) return;
  const limit = Math.max(OVERGROWN, 2 * Math.sqrt(topics.reduce((sum, { size }) => sum + size, 0)));
  const open = topics.filter(({ isFixed }) => !isFixed);
  const overgrown = open.filter(({ size, hasNews }) => hasNews && size > limit);
  for (const topic of overgrown.slice(0, SPLITS_PER_SLEEP)) await split(tidying, topic);
  // Ids rise with time. A topic that this sleep has opened gets its chance to grow.
  const tiny = open.filter(({ id, size }) => size <= TINY && id < tidying.sleepId);
  const hosts = topics.filter(({ size }) => size > TINY && size + TINY <= limit);
  if (tiny.length === 0 || hosts.length === 0) return;
  await join(tidying, tiny.slice(0, SHOWN_TOPICS), hosts.slice(0, SHOWN_TOPICS));
}

async function areUnchanged(db: Queries, ...topics: SurveyedTopic[]): Promise<boolean> {
  const OR = topics.map(({ id, version }) => ({ id, version }));
  return (await db.topic.count({ where: { OR } })) === topics.length;
}

function draftMoves(members: StoredMemory[], topicId: string, reason: string): Draft[] {
  return members.map((member) => draftChange('memory', member, { topicId }, reason));
}

async function split(tidying: Tidying, topic: SurveyedTopic): Promise<void> {
  const { ctx, scope, ledger, signal } = tidying;
  const movable = ({ topicId, state }: StoredMemory): boolean =>
    topicId === topic.id && !state.filed;
  const where = { topicId: topic.id, status: 'active' } as const;
  const members = (await readMembers(tidying, ctx.db, where, SHOWN_MEMBERS)).filter(movable);
  if (members.length <= OVERGROWN / 2) return;
  const reason = `Split from “${topic.state.name}”, which had grown to ${topic.size} concepts.`;
  const taken = new Set<string>();
  for (const offshoot of await ctx.reasoner.splitTopic(showTopic(topic, members), signal)) {
    const name = shorten(offshoot.name, LIMITS.labelChars);
    const ids = members
      .filter(({ id }, i) => offshoot.members.includes(i) && !taken.has(id))
      .map(({ id }) => id);
    if (!name || taken.size + ids.length >= topic.size) continue;
    for (const id of ids) taken.add(id);
    const plan = async (db: Queries): Promise<Draft[]> => {
      const moving = (await loadMemories(ctx, db, [scope], ids)).filter(movable);
      if (moving.length <= TINY || !(await areUnchanged(db, topic))) return [];
      if (await findTopicNamed(ctx, db, scope, name)) return [];
      const opened = draftNew('topic', { name, status: 'active', corrected: false }, reason);
      return [opened, ...draftMoves(moving, opened.id, 'Its topic was split.')];
    };
    await ledger.commit(scope, async (db) => ({ drafts: await plan(db), result: null }), 'topics');
  }
}

async function join(
  tidying: Tidying,
  tiny: SurveyedTopic[],
  hosts: SurveyedTopic[],
): Promise<void> {
  const { ctx, scope, ledger, signal } = tidying;
  const show = async (topics: SurveyedTopic[]): Promise<ShownTopic[]> => {
    const shown: ShownTopic[] = [];
    for (const topic of topics) {
      const where = { topicId: topic.id, status: 'active' } as const;
      shown.push(showTopic(topic, await readMembers(tidying, ctx.db, where, SHOWN_OF_HOST)));
    }
    return shown;
  };
  const chosen = await ctx.reasoner.joinTopics(await show(tiny), await show(hosts), signal);
  for (const [i, topic] of tiny.entries()) {
    const host = hosts[chosen[i] ?? -1];
    if (!host) continue;
    const plan = async (db: Queries): Promise<Draft[]> => {
      // Faded and trashed members move too, since they can come back.
      const members = await readMembers(tidying, db, { topicId: topic.id }, SHOWN_MEMBERS);
      const mustStay = members.length === SHOWN_MEMBERS || members.some(({ state }) => state.filed);
      if (mustStay || !(await areUnchanged(db, topic, host))) return [];
      const reason = `Joined to “${host.state.name}”, since it held so little.`;
      return [
        draftChange('topic', topic, { status: 'trashed' }, reason),
        ...draftMoves(members, host.id, 'Its topic was joined to another.'),
      ];
    };
    await ledger.commit(scope, async (db) => ({ drafts: await plan(db), result: null }), 'topics');
  }
}
