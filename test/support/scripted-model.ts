import type Anthropic from '@anthropic-ai/sdk';
import {
  startScriptedServer,
  type Dialect,
  type Said,
  type ScriptedReply,
  type ScriptedServer,
} from './scripted-server';

type Body = Anthropic.MessageCreateParams;
type Stop = Anthropic.StopReason;

export type ModelReply = ScriptedReply<Stop>;

export interface ScriptedModel<Data> extends ScriptedServer<Body, Stop, Data> {
  /** The settings that turn on model reasoning against this server. */
  env: Record<string, string>;
}

function message({ model, pieces, stop = 'end_turn', usage }: Said<Stop>) {
  return {
    id: 'msg_scripted',
    type: 'message',
    role: 'assistant',
    model,
    content: pieces.length > 0 ? [{ type: 'text', text: pieces.join('') }] : [],
    stop_reason: stop,
    stop_sequence: null,
    usage: {
      input_tokens: usage.input,
      output_tokens: usage.output,
      cache_read_input_tokens: usage.cacheRead ?? null,
      cache_creation_input_tokens: usage.cacheWrite ?? null,
    },
  };
}

const event = (type: string, fields = {}) =>
  `event: ${type}\ndata: ${JSON.stringify({ type, ...fields })}`;

const MESSAGES_API: Dialect<Stop> = {
  path: '/v1/messages',
  message,
  events(said) {
    const whole = message(said);
    const usage = { ...whole.usage, output_tokens: 1 };
    return {
      opening: [
        event('message_start', { message: { ...whole, content: [], stop_reason: null, usage } }),
        event('content_block_start', { index: 0, content_block: { type: 'text', text: '' } }),
        ...said.pieces.map((text) =>
          event('content_block_delta', { index: 0, delta: { type: 'text_delta', text } }),
        ),
      ],
      closing: [
        event('content_block_stop', { index: 0 }),
        event('message_delta', {
          delta: { stop_reason: whole.stop_reason, stop_sequence: null },
          usage: { input_tokens: null, output_tokens: said.usage.output },
        }),
        event('message_stop'),
      ],
    };
  },
};

/** A server on loopback that speaks Anthropic's Messages API, for the real SDK to call. */
export async function startScriptedModel<Data>(): Promise<ScriptedModel<Data>> {
  const server = await startScriptedServer<Body, Stop, Data>(MESSAGES_API);
  const env = { ANTHROPIC_API_KEY: 'a-key-for-tests', ANTHROPIC_BASE_URL: server.url };
  return Object.assign(server, { env });
}
