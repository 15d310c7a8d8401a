import type { Context } from '@/lib/access/context';
import { permitAddress } from '@/lib/access/permit';
import { findRecallScopes } from '@/lib/agents/find-scopes';
import { intentOf } from '@/lib/core/chat/asking';
import { notFound } from '@/lib/core/errors';
import type { Reflection, ReflectRequest } from '@/lib/core/schemas/chat';
import { userOf } from '@/lib/memory/facts/author';
import { showMemories } from '@/lib/memory/load-memories';
import { chooseReasoner } from '@/lib/reasoning/choose-reasoner';
import { citedIn } from './count-uses';
import { gatherMemories } from './gather-memories';
import { NO_EFFECTS, portrayalOf, writeAnswer } from './write-answer';

/** Asks an agent about its own memory. Like looking at it, this stores and strengthens nothing. */
export async function reflect(
  ctx: Context,
  agent: string,
  { user, question: text }: ReflectRequest,
  signal: AbortSignal,
): Promise<Reflection> {
  const address = permitAddress(ctx.caller, 'reader', { agent, user });
  const scopes = await findRecallScopes(ctx, address);
  if (!scopes[0]) throw notFound('agent', agent);
  const reasoner = await chooseReasoner(ctx, { agent });
  const intent = intentOf(text);
  const need = { query: text, intent, quoting: reasoner.kind === 'local' };
  const gathered = await gatherMemories(ctx, address, need);
  const question = {
    text,
    intent,
    at: ctx.now().toISOString(),
    agent: portrayalOf(scopes[0].agent),
    user: userOf(address),
    history: [],
    memories: gathered.memories,
    effects: NO_EFFECTS,
  };
  const { text: answer, ...written } = await writeAnswer(ctx, reasoner, question, { signal });
  const cited = citedIn(answer, gathered);
  const memories = await showMemories(
    ctx,
    scopes,
    cited.map(({ id }) => id),
  );
  const citations = cited.flatMap(({ id, number, outdated }) => {
    const memory = memories.find((each) => each.id === id);
    return memory ? { number, memory, outdated } : [];
  });
  return { answer, citations, ...written };
}
