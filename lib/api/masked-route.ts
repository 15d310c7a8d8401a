import type { z } from 'zod';
import { invalidRequest, messageOf } from '@/lib/core/errors';
import { FULL_MASKING, maskedShape, sumMasked, type Masked } from '@/lib/core/schemas/masking';
import { maskFields } from '@/lib/core/text/mask-fields';
import { findMasking, type Addressed, type Resource } from '@/lib/privacy/find-masking';
import { validate } from './parse-request';
import { route, type Route } from './route';

/**
 * A route that takes in text. Its body is masked by the agent's policy before the operation sees
 * it, so nothing behind it can store, embed or pass on a secret. The reply gains `masked`.
 */
export function maskedRoute<
  Path extends `/${Resource}${string}`,
  Query,
  Body,
  Reply extends object,
>(definition: Route<Path, Query, Body, Reply> & { body: z.ZodType<Body> }): Route {
  const resource = definition.path.split('/')[1] as Resource;
  return route<Path, Query, Body, Reply>({
    ...definition,
    reply: withMasked(definition.reply),
    async handle(ctx, request, channel) {
      // Most text holds nothing that any policy masks, and then the policy need not be read.
      const isClean = maskFields(request.body, FULL_MASKING).masked.length === 0;
      const { value, masked } = isClean
        ? { value: request.body, masked: [] }
        : maskFields(request.body, await findMasking(ctx, resource, request as Addressed));
      if (masked.length === 0) return definition.handle(ctx, request, channel);
      const body = checkLimits(definition.body, value);
      const reply = await definition.handle(ctx, { ...request, body }, channel);
      const { masked: more = [] } = reply as { masked?: Masked[] };
      return { ...reply, masked: sumMasked([...masked, ...more]) };
    },
  });
}

/** A mask can be longer than what it hides, and what is stored must keep to its limits. */
function checkLimits<Body>(schema: z.ZodType<Body>, masked: Body): Body {
  try {
    return validate(schema, masked, 'field');
  } catch (error) {
    throw invalidRequest(`Once masked, ${messageOf(error)}`);
  }
}

const extended = new WeakMap<z.ZodType, z.ZodType>();

/** `Memory` becomes `MemoryWithMasked`, once, however many routes answer with it. */
function withMasked<Reply>(reply: z.ZodType<Reply>): z.ZodType<Reply> {
  if (!extended.has(reply)) {
    const id = reply.meta()?.id;
    const schema = (reply as unknown as z.ZodObject).extend(maskedShape);
    extended.set(reply, id ? schema.meta({ id: `${id}WithMasked` }) : schema);
  }
  return extended.get(reply) as z.ZodType<Reply>;
}
