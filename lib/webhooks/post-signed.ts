import { createHmac } from 'node:crypto';
import { once } from 'node:events';
import http, { type IncomingMessage } from 'node:http';
import https from 'node:https';
import { useAgent } from 'request-filtering-agent';
import type { Services } from '@/lib/access/context';
import { messageOf } from '@/lib/core/errors';
import { isPublicAddress } from '@/lib/core/webhooks/address';
import { WEBHOOK_LIMITS } from '@/lib/core/webhooks/rules';
import { factsOf } from '@/lib/system/failure-facts';
import { version } from '@/package.json';
import type { Target } from './stored-webhook';

export const SECRET_PREFIX = 'whsec_';

export const PRIVATE_ADDRESS =
  'The address is private, loopback or link-local. Set DORMOUSE_PRIVATE_WEBHOOKS=true to allow that.';

interface Answer {
  /** Null when there was none. */
  httpStatus: number | null;
  /** Null when it was accepted. It never quotes the receiver or the address. */
  cause: string | null;
}

/**
 * One attempt, signed as Standard Webhooks says. The agent checks each address as it connects to it,
 * so a name cannot pass the check and then resolve elsewhere. node:http follows no redirect.
 */
export async function postSigned(
  services: Services,
  { url, secret }: Target,
  message: { id: string; body: string },
  stopping?: AbortSignal,
): Promise<Answer> {
  const target = new URL(url);
  const timestamp = Math.floor(services.now().getTime() / 1000);
  const signature = createHmac('sha256', Buffer.from(secret.slice(SECRET_PREFIX.length), 'base64'))
    .update(`${message.id}.${timestamp}.${message.body}`)
    .digest('base64');
  const timeout = AbortSignal.timeout(WEBHOOK_LIMITS.timeoutMs);
  try {
    const request = (target.protocol === 'https:' ? https : http).request(target, {
      method: 'POST',
      agent: services.settings.DORMOUSE_PRIVATE_WEBHOOKS
        ? false
        : useAgent(target.href, { filter: isPublicAddress }),
      signal: stopping ? AbortSignal.any([timeout, stopping]) : timeout,
      headers: {
        'content-type': 'application/json',
        'user-agent': `Dormouse/${version}`,
        'webhook-id': message.id,
        'webhook-timestamp': timestamp,
        'webhook-signature': `v1,${signature}`,
      },
    });
    // Only the status is read, and what goes wrong after it is of no interest.
    request.on('error', () => {}).end(message.body);
    const [response] = (await once(request, 'response', { signal: timeout })) as [IncomingMessage];
    response.destroy();
    return judge(response.statusCode ?? 0);
  } catch (error) {
    stopping?.throwIfAborted();
    return { httpStatus: null, cause: timeout.aborted ? TOO_SLOW : causeOf(error) };
  }
}

const TOO_SLOW = `It did not answer within ${WEBHOOK_LIMITS.timeoutMs / 1000} s.`;

function judge(httpStatus: number): Answer {
  if (httpStatus >= 200 && httpStatus < 300) return { httpStatus, cause: null };
  const isRedirect = httpStatus >= 300 && httpStatus < 400;
  const hint = isRedirect ? ' A redirect is not followed, so check the address.' : '';
  return { httpStatus, cause: `It answered ${httpStatus}.${hint}` };
}

function causeOf(error: unknown): string {
  const { code } = factsOf(error);
  // The agent's refusals have no code.
  if (!code && messageOf(error).includes('is not allowed')) return PRIVATE_ADDRESS;
  return `It could not be reached${code ? ` (${code})` : ''}.`;
}
