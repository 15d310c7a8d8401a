import type { ReasoningContext } from '@/lib/access/context';
import type { Scope } from '@/lib/agents/scope';
import { describeAttribute } from '@/lib/core/facts/attributes';
import { plainly } from '@/lib/core/facts/triple';
import { newState } from '@/lib/core/memory-state';
import { timeSchema } from '@/lib/core/schemas/common';
import { partsOf } from '@/lib/memory/facts/parse-fact';
import type { Said } from '@/lib/memory/facts/place-fact';
import type { StoredMemory } from '@/lib/memory/stored';
import type { Assertion, Retraction } from '@/lib/reasoning/extraction';

const FACT_CHARS = 1_000;
const IMPORTANT = 0.9;

export interface Checked extends Said {
  claim: Assertion | Retraction;
}

/** A claim as the fact that it would be; null when it cannot be one. */
export function checkClaim(
  ctx: ReasoningContext,
  scope: Scope,
  { id, state: message }: StoredMemory,
  claim: Assertion | Retraction,
): Checked | null {
  const { subject, attribute, value, content } = claim;
  const texts = [subject, attribute, content, ...(claim.type === 'assertion' ? [value] : [])];
  if (texts.some((text) => !text.trim() || text.length > FACT_CHARS)) return null;
  // An assistant with a name may tell of itself. The rest may be an echo of what it recalled.
  if (message.role === 'assistant' && !isAbout(subject, message.speaker ?? '')) return null;

  const asserted = claim.type === 'assertion' ? claim : null;
  const known = describeAttribute(attribute);
  const [validFrom, validTo] = [asserted?.validFrom, claim.validTo].map(
    (time) => timeSchema.safeParse(time).data ?? null,
  );
  const isBackwards = validFrom && validTo && Date.parse(validTo) < Date.parse(validFrom);
  const state = newState(
    'fact',
    {
      ...partsOf(scope, { ...claim, negated: asserted?.negated ?? false }),
      content: content.trim(),
      at: message.at,
      sources: [id],
      validFrom,
      validTo: isBackwards ? null : validTo,
      importance: asserted?.important ? IMPORTANT : undefined,
      expiresAt: message.expiresAt,
      reasoner: ctx.reasoner.kind,
    },
    ctx.now(),
  );
  // A wrong replacement hides a true fact, so neither the reasoner nor the table may object.
  const oneValued = (asserted?.oneValued ?? known !== undefined) && (known?.oneValued ?? true);
  return { claim, state, oneValued };
}

function isAbout(subject: string, speaker: string): boolean {
  return plainly(subject).replace(/'s .*/, '') === plainly(speaker);
}
