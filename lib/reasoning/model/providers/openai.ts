import OpenAI from 'openai';
import { zodResponseFormat } from 'openai/helpers/zod';
import type { Ending, Piece, Provider } from './provider';

type FinishReason = OpenAI.ChatCompletion.Choice['finish_reason'];

const ENDINGS: Partial<Record<FinishReason, Ending>> = {
  stop: 'whole',
  length: 'cut',
  content_filter: 'refused',
};

export const provider: Provider = async function* (call, signal) {
  const { completions } = new OpenAI(call.wire.clientOptions).chat;
  // No limit on output is sent: servers disagree on its name, and refuse one beyond their context.
  const body: OpenAI.ChatCompletionCreateParamsNonStreaming = {
    model: call.model,
    messages: [
      { role: 'system', content: call.instructions },
      { role: 'user', content: call.userTurn },
    ],
  };
  if (call.format) {
    const response_format = zodResponseFormat(call.format, 'answer');
    const { choices, usage } = await completions.create({ ...body, response_format }, { signal });
    yield pieceOf(choices[0]?.message, choices[0]?.finish_reason, usage);
  } else {
    const streaming = { stream: true, stream_options: { include_usage: true } } as const;
    const chunks = await completions.create({ ...body, ...streaming }, { signal });
    for await (const { choices, usage } of chunks) {
      yield pieceOf(choices[0]?.delta, choices[0]?.finish_reason, usage);
    }
  }
};

function pieceOf(
  said: { content?: string | null; refusal?: string | null } | undefined,
  finish: FinishReason | null | undefined,
  usage: OpenAI.CompletionUsage | null | undefined,
): Piece {
  const cacheRead = usage?.prompt_tokens_details?.cached_tokens ?? 0;
  const ending = finish ? (ENDINGS[finish] ?? 'other') : undefined;
  return {
    text: said?.content,
    tokens: usage
      ? { input: usage.prompt_tokens - cacheRead, output: usage.completion_tokens, cacheRead }
      : undefined,
    ending: said?.refusal ? 'refused' : ending,
  };
}
