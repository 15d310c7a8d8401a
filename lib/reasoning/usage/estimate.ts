import type { Estimate, Price, Work } from '@/lib/core/schemas/model';
import { estimateTokens } from '@/lib/core/text/tokens';
import { modelFor } from '../connection/connection';
import { readSetup } from '../connection/setup';
import type { Means } from '../means';
import { EXTRACTION_PROMPT } from '../model/extraction/prompt';
import { EXCERPT_LIMITS } from '../model/extraction/extractor';
import { readToday } from './budget';

/** Anthropic's list prices of January 2027, for prompts of up to 100,000 tokens. */
const CLAUDE_PRICES = new Map<string, Price>([
  ['claude-haiku-5-5', { input: 0.1, output: 0.5 }],
  ['claude-sonnet-5-6', { input: 2, output: 10 }],
]);

/** Assumptions, not measurements. docs/models.md states them. */
const ASSUMED = {
  charsPerToken: 3,
  /** Known facts and earlier messages. */
  contextTokensPerCall: 1_500,
  thinkingTokensPerCall: 500,
  /** Its handle, author and time. */
  inputTokensPerMessage: 40,
  /** About one claim. */
  outputTokensPerMessage: 80,
};

/** What the model would need to extract facts from this much, with no discount for its cache. */
export async function estimateExtraction(means: Means, work: Work): Promise<Estimate | null> {
  const { connection, budget } = await readSetup(means);
  if (!connection || means.localOnly) return null;
  const { messages, chars } = work;
  const calls = countCalls(work);
  const inputTokens =
    calls * (estimateTokens(EXTRACTION_PROMPT) + ASSUMED.contextTokensPerCall) +
    messages * ASSUMED.inputTokensPerMessage +
    Math.ceil(chars / ASSUMED.charsPerToken);
  const outputTokens =
    calls * ASSUMED.thinkingTokensPerCall + messages * ASSUMED.outputTokensPerMessage;

  const model = modelFor(connection, 'extract');
  const price =
    connection.price ?? (connection.provider === 'anthropic' ? CLAUDE_PRICES.get(model) : null);
  const usd = price ? (inputTokens * price.input + outputTokens * price.output) / 1e6 : null;

  const today = await readToday(means, budget);
  const daysFor = (needed: number, usedToday: number, daily: number): number =>
    Math.ceil((needed + (today.budgetSpent ? daily : usedToday)) / daily);
  const days = Math.max(
    daysFor(calls, today.calls, budget.dailyCalls),
    daysFor(inputTokens + outputTokens, today.tokens, budget.dailyTokens),
  );
  return { model, calls, inputTokens, outputTokens, usd, days: calls === 0 ? 0 : days };
}

/** A call reads one conversation, and each conversation's last call may be nearly empty. */
function countCalls({ messages, chars, conversations = 1 }: Work): number {
  const full = Math.ceil(
    Math.max(messages / EXCERPT_LIMITS.messages, chars / EXCERPT_LIMITS.chars),
  );
  return Math.max(full, Math.min(messages, full + conversations - 1));
}
