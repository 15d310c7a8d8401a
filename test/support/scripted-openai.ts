import type OpenAI from 'openai';
import {
  startScriptedServer,
  type Dialect,
  type ScriptedServer,
  type ScriptedUsage,
} from './scripted-server';

type Body = OpenAI.ChatCompletionCreateParams;
type Stop = OpenAI.ChatCompletion.Choice['finish_reason'];

type ScriptedOpenAi<Data> = ScriptedServer<Body, Stop, Data>;

function usageOf({ input, output, cacheRead = 0 }: ScriptedUsage) {
  return {
    prompt_tokens: input + cacheRead,
    completion_tokens: output,
    total_tokens: input + cacheRead + output,
    prompt_tokens_details: { cached_tokens: cacheRead },
  };
}

const CHAT_COMPLETIONS_API: Dialect<Stop> = {
  path: '/v1/chat/completions',
  message: ({ model, pieces, stop = 'stop', usage }) => ({
    id: 'chatcmpl-scripted',
    object: 'chat.completion',
    model,
    choices: [
      { index: 0, message: { role: 'assistant', content: pieces.join('') }, finish_reason: stop },
    ],
    usage: usageOf(usage),
  }),
  events({ model, pieces, stop = 'stop', usage }) {
    const chunk = (fields: object) =>
      `data: ${JSON.stringify({ id: 'chatcmpl-scripted', object: 'chat.completion.chunk', model, ...fields })}`;
    return {
      opening: pieces.map((content) =>
        chunk({ choices: [{ index: 0, delta: { content }, finish_reason: null }] }),
      ),
      closing: [
        chunk({ choices: [{ index: 0, delta: {}, finish_reason: stop }] }),
        chunk({ choices: [], usage: usageOf(usage) }),
        'data: [DONE]',
      ],
    };
  },
};

/** A server on loopback that speaks OpenAI's chat completions API. Its `url` is the one to enter. */
export async function startScriptedOpenAi<Data>(): Promise<ScriptedOpenAi<Data>> {
  const server = await startScriptedServer<Body, Stop, Data>(CHAT_COMPLETIONS_API);
  return Object.assign(server, { url: `${server.url}/v1` });
}
