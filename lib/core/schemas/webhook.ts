import { z } from 'zod';
import { WEBHOOK_LIMITS } from '../webhooks/rules';
import { agentIdSchema, idSchema, pageShape } from './common';

export const eventTypeSchema = z.enum([
  'memory.changed',
  'memory.erased',
  'task.blocked',
  'run.finished',
  'sleep.failed',
  'budget.exhausted',
]);
export type EventType = z.infer<typeof eventTypeSchema>;

const urlSchema = z
  .url({ protocol: /^https?$/, error: 'must be an http:// or https:// URL', abort: true })
  .max(WEBHOOK_LIMITS.urlChars)
  .refine((url) => {
    const { username, password } = new URL(url);
    return username + password === '';
  }, 'must not hold a name or password; the signature proves the sender');

const eventsSchema = z.array(eventTypeSchema).min(1, 'must name at least one event').max(20);

export const newWebhookSchema = z.strictObject({
  url: urlSchema,
  events: eventsSchema.default(eventTypeSchema.options),
  agent: agentIdSchema.optional().describe("Only this agent's events."),
});
export type NewWebhook = z.infer<typeof newWebhookSchema>;

export const webhookEditSchema = z.strictObject({
  url: urlSchema.optional(),
  events: eventsSchema.optional(),
  paused: z.boolean().optional().describe('Events wait until it is resumed.'),
});
export type WebhookEdit = z.infer<typeof webhookEditSchema>;

const deliveryStatusSchema = z.enum(['pending', 'delivered', 'failed']);

export const webhookDeliverySchema = z
  .object({
    id: idSchema.describe('Sent as `webhook-id`, the same in every attempt.'),
    webhook: idSchema,
    type: z.enum([...eventTypeSchema.options, 'webhook.test']),
    status: deliveryStatusSchema,
    attempts: z.int(),
    changes: z.int().nullable().describe('How many a `memory.changed` holds.'),
    httpStatus: z.int().nullable(),
    cause: z.string().nullable().describe('Why the last attempt failed.'),
    createdAt: z.string(),
    triedAt: z.string().nullable(),
    dueAt: z.string().nullable().describe('When it is tried next.'),
  })
  .meta({ id: 'WebhookDelivery' });
export type WebhookDelivery = z.infer<typeof webhookDeliverySchema>;

export const deliveryQuerySchema = z.strictObject({
  status: deliveryStatusSchema.optional(),
  ...pageShape,
});
export type DeliveryQuery = z.infer<typeof deliveryQuerySchema>;

export const webhookSchema = z
  .object({
    id: idSchema,
    url: z.string(),
    events: z.array(eventTypeSchema),
    agent: z.string().nullable(),
    paused: z.boolean(),
    pending: z.int().describe('Deliveries that are still to be made.'),
    failing: z.boolean().describe('The latest attempt failed.'),
    createdAt: z.string(),
  })
  .meta({ id: 'Webhook' });
export type Webhook = z.infer<typeof webhookSchema>;

export const createdWebhookSchema = z.object({
  ...webhookSchema.shape,
  secret: z.string().describe('Signs its deliveries. Shown once.'),
});
export type CreatedWebhook = z.infer<typeof createdWebhookSchema>;
