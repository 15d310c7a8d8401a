// The steps that happen in one scope. Each calls the operations that the API does.
import type { Outcome } from '@/lib/core/schemas/feedback';
import type { Memory } from '@/lib/core/schemas/memory';
import type { MemoryEdit, MessagesInput, NewMemory } from '@/lib/core/schemas/memory-requests';
import type { Recall } from '@/lib/core/schemas/recall';
import { chat } from '@/lib/chat/chat';
import { rememberMessages } from '@/lib/facts/remember-messages';
import { addMemory } from '@/lib/memory/add-memory';
import { editMemory } from '@/lib/memory/edit-memory';
import { giveFeedback } from '@/lib/recall/give-feedback';
import { recall } from '@/lib/recall/recall';
import { dateOf, later, type Moment } from './clock';
import type { Part, Stage, Step } from './step';

const RESULTS = 8;
const RELIED_ON = 2;

type Message = MessagesInput['messages'][number];

/** Plain text is the user's. */
type Line = string | Message;

export function reply(content: string): Message {
  return { role: 'assistant', content };
}

export function speaker(name: string): (content: string) => Message {
  return (content) => ({ role: 'user', speaker: name, content });
}

interface ScopeSteps {
  /** A conversation that a program sends in, with a minute between its messages. */
  talk(at: Moment, conversation: string, lines: Line[]): Step;
  /** A conversation in the built-in chat, which writes the answers itself. */
  chat(at: Moment, conversation: string, messages: string[]): Step[];
  /** A recall on each of these days. With an outcome, the caller reports what it relied on. */
  ask(daysAgo: number[], query: string, outcome?: Outcome): Step[];
  add(at: Moment, memory: Omit<NewMemory, 'user'>): Step;
  /** A person corrects the fact that best answers `query`. */
  correct(at: Moment, query: string, edit: MemoryEdit): Step;
}

/** The best results, and the best of each kind that is more than a message. */
export function reliedOn({ results }: Recall): string[] {
  const leads = (kind: string, rank: number): boolean =>
    kind !== 'episode' && results.findIndex((each) => each.kind === kind) === rank;
  return results
    .filter(({ kind }, rank) => rank < RELIED_ON || leads(kind, rank))
    .map(({ id }) => id);
}

export function stepsOf(part: Part, person?: { id: string; name: string }): ScopeSteps {
  const user = person?.id;

  async function findFact(stage: Stage, query: string): Promise<Pick<Memory, 'id'> | undefined> {
    const request = { user, query, limit: 1, kinds: ['fact' as const], dryRun: true };
    return (await recall(stage.ctx, stage.agentOf(part), request)).results[0];
  }

  return {
    talk: (at, conversation, lines) => ({
      at: later(at, lines.length),
      doing: 'Drawing facts from conversations',
      effort: lines.length,
      play: ({ ctx, agentOf }) => {
        const messages = lines.map((line, i) => ({
          ...(typeof line === 'string'
            ? { role: 'user' as const, speaker: person?.name, content: line }
            : line),
          at: dateOf({ minutes: i - lines.length }, ctx.now()).toISOString(),
        }));
        return rememberMessages(ctx, agentOf(part), { user, conversation, messages, wait: true });
      },
    }),

    chat: (at, conversation, messages) =>
      messages.map((message, i) => ({
        at: later(at, i),
        doing: 'Chatting',
        effort: 3,
        play: ({ ctx, agentOf, signal }) =>
          chat(ctx, agentOf(part), { user, conversation, message }, { signal, emit: () => {} }),
      })),

    ask: (daysAgo, query, outcome) =>
      daysAgo.map((day) => ({
        // Any time of the working day will do, as long as not all share one.
        at: later([day, '9:00'], (day * 47 + query.length * 13) % 480),
        doing: 'Recalling and using memories',
        effort: 1,
        async play({ ctx, agentOf }) {
          const found = await recall(ctx, agentOf(part), { user, query, limit: RESULTS });
          if (!outcome || !found.id) return;
          await giveFeedback(ctx, found.id, { used: reliedOn(found), outcome });
        },
      })),

    add: (at, memory) => ({
      at,
      doing: 'Filing notes',
      effort: 1,
      play: ({ ctx, agentOf }) => addMemory(ctx, agentOf(part), { ...memory, user }),
    }),

    correct: (at, query, edit) => ({
      at,
      doing: 'Correcting a belief',
      effort: 1,
      async play(stage) {
        const fact = await findFact(stage, query);
        if (fact) await editMemory(stage.ctx, fact.id, edit);
      },
    }),
  };
}
