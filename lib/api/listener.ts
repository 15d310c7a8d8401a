import type { IncomingMessage, ServerResponse } from 'node:http';
import { getRequestListener } from '@hono/node-server';
import type { Api } from './mount';

type Listener = (request: IncomingMessage, response: ServerResponse) => Promise<void>;

/**
 * Serves the API from Node's HTTP server. The adapter's own stand-in for a Request is not passed on:
 * Node's Request cannot copy it, and it reads the headers as they were before they were stamped.
 */
export function listenerOf(api: Api): Listener {
  return getRequestListener(
    ({ url, method, signal }, { incoming }) => {
      const body = method === 'GET' || method === 'HEAD' ? null : incoming;
      const init = { method, signal, body, headers: incoming.headers, duplex: 'half' };
      return api.fetch(new Request(url, init as RequestInit));
    },
    // Next and the SDKs share this process, and expect Node's own Request and Response.
    { overrideGlobalObjects: false },
  );
}
