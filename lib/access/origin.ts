import { DormouseError } from '@/lib/core/errors';
import type { Settings } from '@/lib/core/settings';

const LOOPBACK = /^(localhost|127(\.\d+){3}|\[::1\])$/;

interface RequestOrigin {
  host?: string | null;
  origin?: string | null;
}

function refusal(header: string, value: string): DormouseError {
  return new DormouseError(
    'forbidden',
    `The ${header} ${JSON.stringify(value)} is not allowed. ` +
      'To reach Dormouse under another name, set DORMOUSE_URL to its public origin.',
  );
}

/** Keeps out pages on other sites, also those whose name has been pointed at this machine. */
export function checkOrigin(settings: Settings, { host, origin }: RequestOrigin): void {
  const publicUrl = URL.parse(settings.DORMOUSE_URL ?? '');
  const hostUrl = URL.parse(`${publicUrl?.protocol ?? 'http:'}//${host ?? ''}`);
  if (!hostUrl || !(LOOPBACK.test(hostUrl.hostname) || hostUrl.host === publicUrl?.host)) {
    throw refusal('Host', host ?? '');
  }
  if (!origin || origin === publicUrl?.origin) return;
  if (!LOOPBACK.test(URL.parse(origin)?.hostname ?? '')) throw refusal('Origin', origin);
}

/** Browsers send cookies to every port of a host, so a session also needs the port to match. */
export function checkSameOrigin(settings: Settings, { host, origin }: RequestOrigin): void {
  if (!origin || origin === settings.DORMOUSE_URL) return;
  if (URL.parse(origin)?.host !== host) throw refusal('Origin', origin);
}
