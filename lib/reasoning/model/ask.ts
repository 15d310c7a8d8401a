import Anthropic from '@anthropic-ai/sdk';
import { zodOutputFormat } from '@anthropic-ai/sdk/helpers/zod';
import type { z } from 'zod';
import { DormouseError, messageOf } from '@/lib/core/errors';
import { shorten } from '@/lib/core/label';

const MODEL = 'claude-sonnet-5-6';
const MAX_TOKENS = 16_000;
const TIMEOUT_MS = 180_000;
const CAUSE_CHARS = 200;

export interface Account {
  apiKey: string;
  baseURL: string | undefined;
}

export interface Question<Answer> {
  /** The same for every call of its kind, so that it is cached. */
  instructions: string;
  /** All that comes from memory. It travels as JSON, which its own text cannot break out of. */
  data: object;
  answer: z.ZodType<Answer>;
}

const STOPPED: Partial<Record<Anthropic.StopReason, string>> = {
  max_tokens: 'its answer was cut off',
  refusal: 'it refused to answer',
  model_context_window_exceeded: 'the batch did not fit its context',
  schema_enforcement_failed: 'it could not keep to the format asked for',
};

/** One structured answer from Claude. The SDK retries twice by itself, so nothing here does. */
export async function ask<Answer>(
  account: Account,
  { instructions, data, answer }: Question<Answer>,
  signal: AbortSignal,
): Promise<Answer> {
  const client = new Anthropic({ ...account, authToken: null, timeout: TIMEOUT_MS });
  const format = zodOutputFormat(answer);
  const message = await client.messages
    .create(
      {
        model: MODEL,
        max_tokens: MAX_TOKENS,
        system: [{ type: 'text', text: instructions, cache_control: { type: 'ephemeral' } }],
        messages: [{ role: 'user', content: JSON.stringify(data) }],
        output_config: { format },
      },
      { signal },
    )
    .catch((cause: unknown) => {
      throw failure(explain(cause), cause);
    });
  const { stop_reason: stop, content } = message;
  if (stop !== 'end_turn') throw failure((stop && STOPPED[stop]) ?? `it stopped with ${stop}`);
  try {
    return format.parse(content.map((block) => (block.type === 'text' ? block.text : '')).join(''));
  } catch (cause) {
    throw failure('its answer was empty or not in the format asked for', cause);
  }
}

function explain(error: unknown): string {
  if (error instanceof Anthropic.AuthenticationError) return 'ANTHROPIC_API_KEY was refused';
  return shorten(messageOf(error), CAUSE_CHARS).replace(/\.$/, '');
}

function failure(why: string, cause?: unknown): DormouseError {
  return new DormouseError('unavailable', `Reasoning with ${MODEL} failed: ${why}.`, { cause });
}
