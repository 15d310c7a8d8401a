import type { Context } from '@/lib/access/context';
import type { StoredAgent } from '@/lib/agents/stored-agent';
import { DormouseError } from '@/lib/core/errors';
import type { Notice } from '@/lib/core/schemas/chat';
import { clipToBytes } from '@/lib/core/tiers';
import type { Effects, Question } from '@/lib/reasoning/answering';
import { localReasoner } from '@/lib/reasoning/local/local-reasoner';
import { BudgetSpent } from '@/lib/reasoning/model/model';
import type { Reasoner } from '@/lib/reasoning/reasoner';

export const NO_EFFECTS: Effects = {
  learned: [],
  confirmed: [],
  changed: [],
  forgotten: [],
  unsureToForget: null,
};

export function portrayalOf({ name, role, persona, settings }: StoredAgent): Question['agent'] {
  return { name, role, persona: clipToBytes(persona, settings.personaBytes) };
}

interface Written {
  text: string;
  reasoner: Reasoner['kind'];
  notices: Notice[];
}

interface Listener {
  signal: AbortSignal;
  onText?: (text: string) => void;
  /** What has been sent so far is void. */
  onRestart?: () => void;
}

/** When the model fails or its budget is spent, local reasoning answers, and a notice says so. */
export async function writeAnswer(
  ctx: Context,
  reasoner: Reasoner,
  question: Question,
  listener: Listener,
): Promise<Written> {
  let text = '';
  try {
    for await (const piece of reasoner.answer(question, listener.signal)) {
      text += piece;
      listener.onText?.(piece);
    }
    return { text, reasoner: reasoner.kind, notices: [] };
  } catch (error) {
    if (listener.signal.aborted) {
      const notice = { type: 'stopped', message: 'The answer was stopped.' } as const;
      return { text, reasoner: reasoner.kind, notices: [notice] };
    }
    if (reasoner.kind === 'local' || !(error instanceof DormouseError)) throw error;
    if (text) listener.onRestart?.();
    const type = error instanceof BudgetSpent ? 'budget' : 'answer_failed';
    const local = await writeAnswer(ctx, localReasoner(ctx.embedder), question, listener);
    return {
      ...local,
      notices: [{ type, message: `${error.message} This was answered without it.` }],
    };
  }
}
