import type { Context } from '@/lib/access/context';
import { findScopeById } from '@/lib/agents/find-scopes';
import { openFoundScope } from '@/lib/agents/open-scope';
import type { Scope } from '@/lib/agents/scope';
import { DormouseError, invalidRequest, notFound } from '@/lib/core/errors';
import type { TopicState } from '@/lib/core/schemas/change';
import type { Undoable } from '@/lib/core/schemas/graph';
import type { Topic, TopicEdit } from '@/lib/core/schemas/topic';
import type { Queries } from '@/lib/db/client';
import { GENERALISATIONS } from '../graph/candidates';
import { undoableEdit } from '../graph/undoable-edit';
import { loadMemories } from '../load-memories';
import { commitChanges, type Plan } from '../write/commit-changes';
import { checkVersion, draftChange } from '../write/drafts';
import { draftFiling } from './file-memory';
import { findScopeOfTopic, findTopicNamed, loadTopic } from './load-topics';
import { showTopics } from './show-topics';

const SLICE_CONCEPTS = 20;

export async function renameTopic(
  ctx: Context,
  id: string,
  { name, version }: TopicEdit,
): Promise<Undoable<Topic>> {
  const scope = await openFoundScope(ctx, await findScopeOfTopic(ctx, id));
  return undoableEdit(ctx, async (occasion) => {
    await commitChanges(ctx, scope, occasion, async (db) => {
      const topic = await loadTopic(ctx, db, scope, id);
      checkVersion(topic, version);
      const namesake = await findTopicNamed(ctx, db, scope, name);
      if (namesake && namesake.id !== id) {
        const taken = JSON.stringify(namesake.state.name);
        throw new DormouseError(
          'conflict',
          `name: ${taken} is another topic. Merge the two instead.`,
        );
      }
      const formerNames = namesOf(topic.state).filter((each) => each !== name);
      return {
        drafts: [draftChange('topic', topic, { name, formerNames, corrected: true })],
        result: null,
      };
    });
    return showTopic(ctx, scope, id);
  });
}

/** Moves all of a topic's concepts to another and removes it. Answers with the one that stays. */
export async function mergeTopics(
  ctx: Context,
  id: string,
  into: string,
): Promise<Undoable<Topic>> {
  const scope = await openFoundScope(ctx, await findScopeOfTopic(ctx, id));
  if (id === into) throw invalidRequest('into: must be another topic.');
  if ((await findScopeOfTopic(ctx, into)).id !== scope.id) {
    throw invalidRequest('into: belongs to another user or agent.');
  }
  return undoableEdit(ctx, async (occasion) => {
    for (let isDone = false; !isDone;) {
      const present = (await findScopeById(ctx, scope.id)) ?? scope;
      ({ result: isDone } = await commitChanges(ctx, present, occasion, (db) =>
        planSlice(ctx, db, present, id, into),
      ));
    }
    return showTopic(ctx, scope, into);
  });
}

/** The topic goes with the last slice, so a merge that was cut short can be sent again. */
async function planSlice(
  ctx: Context,
  db: Queries,
  scope: Scope,
  id: string,
  into: string,
): Promise<Plan<boolean>> {
  const absorbed = await loadTopic(ctx, db, scope, id);
  const kept = await loadTopic(ctx, db, scope, into);
  const members = await db.memory.findMany({
    where: { scopeId: scope.id, kind: { in: GENERALISATIONS }, topicId: id },
    select: { id: true },
    take: SLICE_CONCEPTS,
  });
  const ids = members.map((member) => member.id);
  const moves = (await loadMemories(ctx, db, [scope], ids)).map((memory) =>
    draftFiling(memory, into, 'Its topic was merged into another.'),
  );
  if (moves.length === SLICE_CONCEPTS) return { drafts: moves, result: false };
  const topics = [
    draftChange('topic', absorbed, { status: 'trashed', corrected: true }),
    draftChange('topic', kept, {
      corrected: true,
      formerNames: [...(kept.state.formerNames ?? []), ...namesOf(absorbed.state)],
    }),
  ];
  return { drafts: [...moves, ...topics], result: true };
}

function namesOf({ name, formerNames = [] }: TopicState): string[] {
  return [...formerNames, name];
}

async function showTopic(ctx: Context, scope: Scope, id: string): Promise<Topic> {
  const [topic] = await showTopics(ctx, [scope], { where: { id } });
  if (!topic) throw notFound('topic', id);
  return topic;
}
