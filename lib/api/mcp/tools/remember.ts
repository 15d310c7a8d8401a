import { DormouseError, invalidRequest } from '@/lib/core/errors';
import type { StoredMessages } from '@/lib/core/schemas/extraction';
import type { Memory } from '@/lib/core/schemas/memory';
import { userOf } from '@/lib/memory/facts/author';
import { MCP_LIMITS } from '../limits';
import { linesOf, quoteMemories, tellMasked } from '../reply-text';
import { tool, type Door, type WithMasked } from '../tool';
import { rememberInput, type RememberInput } from './remember-input';

const STORED_TOKENS = MCP_LIMITS.replyTokens * 0.55;
const FORGOTTEN_TOKENS = MCP_LIMITS.replyTokens * 0.15;

/** The model may not know the user's id, which is the subject of facts drawn from messages. */
const THE_USER = /^(i|me|(the )?user)$/i;

export const remember = tool({
  name: 'remember',
  title: 'Remember',
  description:
    'Store something for later conversations. Prefer `facts`, `concepts` and `procedures` that you word yourself. `content` and `messages` are kept verbatim, and facts are drawn from them. Repeating a fact does not duplicate it. Returns the ids.',
  annotations: { readOnlyHint: false, destructiveHint: false, idempotentHint: false },
  scoped: true,
  input: rememberInput,
  async run(input, door) {
    // In this order, a fact that the messages also state gains them as sources and is not doubled.
    const made = await storeMemories(input, door);
    const said = await storeMessages(input, door);
    if (!said && made.length === 0) {
      const message = 'Give at least one of content, messages, facts, concepts and procedures.';
      throw invalidRequest(message);
    }
    const { episodes = [], facts = [], forgotten = [], unsureToForget = [] } = said ?? {};
    const learned = [...new Map([...made, ...facts].map((each) => [each.id, each])).values()];
    const stored = [...learned, ...episodes];
    return linesOf(
      `Stored: ${countKinds(stored) || 'nothing, since it was erased before'}.`,
      tellMasked(said ? [said, ...made] : made),
      said?.unfinished && 'Facts will be drawn from the messages later.',
      // A whole conversation need not be read back to the one who sent it.
      quoteMemories(episodes.length > 1 ? learned : stored, STORED_TOKENS),
      forgotten.length > 0 && 'Moved to the trash, as the message asked:',
      quoteMemories(forgotten, FORGOTTEN_TOKENS),
      unsureToForget.length > 0 && 'It asks to forget one of these. Ask which, then call forget:',
      quoteMemories(unsureToForget, FORGOTTEN_TOKENS),
    );
  },
});

async function storeMessages(
  { content, messages = [], conversation }: RememberInput,
  { call, agent, user }: Door,
): Promise<WithMasked<StoredMessages> | undefined> {
  const all = content === undefined ? messages : [...messages, { role: 'user', content }];
  if (all.length === 0) return undefined;
  return call('addMessages', { agent, body: { user, conversation, messages: all, wait: true } });
}

/** Each is a write of its own, so a failure says how far it got. */
async function storeMemories(
  input: RememberInput,
  { call, agent, user }: Door,
): Promise<WithMasked<Memory>[]> {
  const facts = input.facts?.map((fact) =>
    THE_USER.test(fact.subject ?? '')
      ? { ...fact, subject: userOf({ user: user ?? null }).subject }
      : fact,
  );
  const lists = { fact: facts, concept: input.concepts, procedure: input.procedures };
  const made: WithMasked<Memory>[] = [];
  for (const [kind, list = []] of Object.entries(lists)) {
    for (const [i, fields] of list.entries()) {
      try {
        made.push(await call('addMemory', { agent, body: { kind, user, ...fields } }));
      } catch (error) {
        if (!(error instanceof DormouseError) || error.code === 'forbidden') throw error;
        const rest = `Stored before it: ${countKinds(made) || 'nothing'}.`;
        throw new DormouseError(error.code, `${kind}s[${i}]: ${error.message} ${rest}`);
      }
    }
  }
  return made;
}

function countKinds(memories: readonly Memory[]): string {
  const kinds = memories.map(({ kind }) => (kind === 'episode' ? 'message' : kind));
  return [...new Set(kinds)]
    .map((kind) => {
      const count = kinds.filter((each) => each === kind).length;
      return `${count} ${kind}${count === 1 ? '' : 's'}`;
    })
    .join(', ');
}
