import { isIPv4 } from 'node:net';
import ipaddr from 'ipaddr.js';
import type { Settings } from '@/lib/core/settings';

/** The request header in which the web server, and nobody else, names the client to the API. */
export const CLIENT_ADDRESS_HEADER = 'x-dormouse-address';

/**
 * Whom to count wrong passwords against. X-Forwarded-For is believed only from a peer that must be
 * a proxy, and only its last entry, which that proxy wrote.
 */
export function clientAddress(settings: Settings, peer = '', forwardedFor = ''): string {
  const forwarded = forwardedFor.split(',').at(-1)!.trim();
  const client = isProxy(settings, peer) && ipaddr.isValid(forwarded) ? forwarded : peer;
  if (isIPv4(client)) return client;
  if (!ipaddr.isValid(client)) return '';
  const address = ipaddr.process(client);
  // One IPv6 subscriber has a whole /64.
  return address instanceof ipaddr.IPv6
    ? ipaddr.IPv6.networkAddressFromCIDR(`${address.toString()}/64`).toString()
    : address.toString();
}

/** Dormouse speaks no TLS, so under an https URL whatever reaches it privately came by a proxy. */
function isProxy({ DORMOUSE_URL }: Settings, peer: string): boolean {
  if (!DORMOUSE_URL || !ipaddr.isValid(peer)) return false;
  const range = ipaddr.process(peer).range();
  const isPrivate = range === 'private' || range === 'uniqueLocal';
  return range === 'loopback' || (isPrivate && DORMOUSE_URL.startsWith('https:'));
}
