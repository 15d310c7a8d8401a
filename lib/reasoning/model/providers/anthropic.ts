import Anthropic from '@anthropic-ai/sdk';
import { zodOutputFormat } from '@anthropic-ai/sdk/helpers/zod';
import type { Ending, Piece, Provider } from './provider';

/** The model's thinking counts towards it. */
const MAX_TOKENS = 16_000;

const ENDINGS: Partial<Record<Anthropic.StopReason, Ending>> = {
  end_turn: 'whole',
  max_tokens: 'cut',
  refusal: 'refused',
  model_context_window_exceeded: 'overflow',
  schema_enforcement_failed: 'misshapen',
};

export const provider: Provider = async function* (call, signal) {
  const { messages } = new Anthropic({ ...call.wire.clientOptions, openTelemetry: false });
  const body: Anthropic.MessageCreateParamsNonStreaming = {
    model: call.model,
    max_tokens: MAX_TOKENS,
    system: [{ type: 'text', text: call.instructions, cache_control: { type: 'ephemeral' } }],
    messages: [{ role: 'user', content: call.userTurn }],
  };
  if (call.format) {
    // Not `parse()`, which loses the usage of an answer that it rejects.
    const output_config = { format: zodOutputFormat(call.format) };
    yield pieceOfMessage(await messages.create({ ...body, output_config }, { signal }));
  } else {
    const events = await messages.create({ ...body, stream: true }, { signal });
    for await (const event of events) yield pieceOfEvent(event);
  }
};

function pieceOfMessage({ content, usage, stop_reason }: Anthropic.Message): Piece {
  return {
    text: content.map((block) => (block.type === 'text' ? block.text : '')).join(''),
    tokens: tokensOf(usage),
    ending: endingOf(stop_reason),
  };
}

function pieceOfEvent(event: Anthropic.RawMessageStreamEvent): Piece {
  switch (event.type) {
    case 'message_start':
      // Its count of output is from before there was any.
      return { tokens: { ...tokensOf(event.message.usage), output: null } };
    case 'content_block_delta':
      return event.delta.type === 'text_delta' ? { text: event.delta.text } : {};
    case 'message_delta':
      return { tokens: tokensOf(event.usage), ending: endingOf(event.delta.stop_reason) };
    default:
      return {};
  }
}

function tokensOf(usage: Anthropic.Usage | Anthropic.MessageDeltaUsage): Piece['tokens'] {
  return {
    input: usage.input_tokens,
    output: usage.output_tokens,
    cacheRead: usage.cache_read_input_tokens,
    cacheWrite: usage.cache_creation_input_tokens,
  };
}

function endingOf(stop: Anthropic.StopReason | null): Ending | undefined {
  return stop ? (ENDINGS[stop] ?? 'other') : undefined;
}
