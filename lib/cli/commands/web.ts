import { readFile } from 'node:fs/promises';
import { createServer, type RequestListener, type Server } from 'node:http';
import { join } from 'node:path';
import next from 'next';
import { COMMAND_LINE_KEY } from '@/lib/access/command-line-key';
import type { Services } from '@/lib/access/context';
import { checkOrigin } from '@/lib/access/origin';
import { createSignInLink } from '@/lib/access/sign-in';
import { createApi } from '@/lib/api/app';
import { errorReply } from '@/lib/api/error-reply';
import { listenerOf } from '@/lib/api/listener';
import { mountApi } from '@/lib/api/mount';
import { securityHeaders } from '@/lib/api/security-headers';
import { stampRequest } from '@/lib/api/stamp-request';
import { HOUR_MS } from '@/lib/core/durations';
import { DormouseError } from '@/lib/core/errors';
import { localOrigin, publicOrigin, type Settings } from '@/lib/core/settings';
import { listen } from '../listen';
import { openInstallation } from '../open-installation';
import { writeServerFile } from '../server-file';
import { isSupervised, type Service } from '../service';

/** Longer than a proxy's or a client's, so that it is never this side that drops a connection. */
const KEEP_ALIVE_MS = 75_000;
/** Node's own five minutes would cut off a large import on a slow line. */
const UPLOAD_MS = HOUR_MS;
const DRAIN_MS = 5_000;

export async function startWeb(settings: Settings, root: string, dev: boolean): Promise<Service> {
  const opened = await openInstallation(settings, root);
  const { services } = opened;
  const api = await createApi(services);
  mountApi(api);
  if (!dev) await adoptBuiltConfig(root);
  const app = next({ dev, dir: root, port: settings.PORT, webpack: true, quiet: !dev });
  await app.prepare();
  const servePage = app.getRequestHandler();
  const serveApi = listenerOf(api);
  const server = createServer(
    { keepAliveTimeout: KEEP_ALIVE_MS, requestTimeout: UPLOAD_MS },
    guarded(settings, dev, (request, response) => {
      // Next's router would cost a recall a tenth of its time.
      const serve = request.url?.startsWith('/api/') ? serveApi : servePage;
      void serve(request, response);
    }),
  );
  await listen(server, settings);
  const origin = publicOrigin(settings);
  await services.db.installation.updateMany({ data: { origin } });
  await writeServerFile(settings, { origin: localOrigin(settings), key: COMMAND_LINE_KEY });
  void warnWithoutEmbedder(services);

  return {
    // The output of a web process that runs alone usually goes to a shared log.
    greeting: isSupervised()
      ? `Dormouse is ready. Sign in with this link, which works once:\n\n  ${await createSignInLink(services)}\n`
      : `Dormouse is serving ${origin}. \`dormouse login\` prints a sign-in link.`,
    async stop(): Promise<void> {
      await drain(server);
      await api.close();
      await opened.close();
    },
  };
}

/** As Next's own standalone server does. Otherwise every start loads a compiler to read next.config.ts. */
async function adoptBuiltConfig(root: string): Promise<void> {
  const manifest = await readFile(join(root, '.next', 'required-server-files.json'), 'utf8').catch(
    () => {
      throw new DormouseError('unavailable', 'The dashboard is not built. Run "npm run build".');
    },
  );
  const { config } = JSON.parse(manifest) as { config: object };
  process.env.__NEXT_PRIVATE_STANDALONE_CONFIG = JSON.stringify(config);
}

/** Pages and assets get the same Host and Origin check as the API. */
function guarded(settings: Settings, dev: boolean, listener: RequestListener): RequestListener {
  return (request, response) => {
    response.setHeaders(securityHeaders(settings, dev));
    stampRequest(settings, request, response);
    try {
      checkOrigin(settings, request.headers);
    } catch (error) {
      const refusal = errorReply(error);
      response.writeHead(refusal.status, { 'content-type': 'application/json' });
      return void refusal.text().then((body) => response.end(body));
    }
    listener(request, response);
  };
}

async function warnWithoutEmbedder({ embedder }: Services): Promise<void> {
  await embedder.settled();
  const { state, reason } = embedder.status();
  if (state !== 'unavailable') return;
  console.warn(
    `The embedding model is unavailable, so recall goes by keyword until it loads. ${reason}`,
  );
}

/** Takes no new requests, and gives those under way a moment to finish. */
async function drain(server: Server): Promise<void> {
  const sweep = setInterval(() => server.closeIdleConnections(), 50);
  const cutOff = setTimeout(() => server.closeAllConnections(), DRAIN_MS);
  await new Promise((resolve) => server.close(resolve));
  clearInterval(sweep);
  clearTimeout(cutOff);
}
