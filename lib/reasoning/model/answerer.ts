import type { Answerer, Citable, Effects, Question } from '../answering';
import { excerptOf } from '../excerpt';
import { ANSWER_PROMPT, type AnswerInput, type ShownCitable } from './answer-prompt';
import { showLocalTime } from './local-time';
import type { StreamingModel } from './model';

export function modelAnswerer(model: StreamingModel): Answerer {
  return {
    answer: (question, signal) =>
      model.stream(
        { purpose: 'answer', instructions: ANSWER_PROMPT, data: show(question) },
        signal,
      ),
  };
}

/** The message comes last, where a model attends to it best. */
function show({
  agent,
  user,
  at,
  history,
  memories,
  effects,
  intent,
  text,
}: Question): AnswerInput {
  return {
    agent,
    user: user.name,
    now: showLocalTime(at),
    history: history.map((turn) => ({ role: turn.role, text: excerptOf(turn.text) })),
    memories: memories.map(showMemory),
    effects: showEffects(effects),
    intent,
    message: text,
  };
}

function showMemory({ number, state, text, outdated, reason, doubt }: Citable): ShownCitable {
  return {
    number,
    kind: state.kind,
    date: state.at.slice(0, 10),
    reason,
    text,
    from: state.speaker ?? state.role ?? undefined,
    confidence: state.confidence ?? undefined,
    conditions: unlessEmpty(state.conditions),
    exceptions: unlessEmpty(state.exceptions),
    steps: unlessEmpty(state.steps),
    until: state.validTo?.slice(0, 10),
    outdated: outdated || undefined,
    doubt,
  };
}

function showEffects(effects: Effects): Partial<Effects> {
  return {
    learned: unlessEmpty(effects.learned),
    confirmed: unlessEmpty(effects.confirmed),
    changed: unlessEmpty(effects.changed),
    forgotten: unlessEmpty(effects.forgotten),
    unsureToForget: effects.unsureToForget ?? undefined,
  };
}

/** JSON leaves out what is undefined. */
function unlessEmpty<Item>(items: Item[] | undefined): Item[] | undefined {
  return items?.length ? items : undefined;
}
