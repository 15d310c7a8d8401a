import { once } from 'node:events';
import { createServer, request } from 'node:http';
import { connect, type AddressInfo } from 'node:net';
import { pipeline } from 'node:stream';
import { freePort } from './product';
import { startMigratedProduct } from './shortcuts';

/**
 * The product behind a reverse proxy on loopback, which like nginx's defaults replaces the Host
 * header and appends to X-Forwarded-For. `client` is whom the proxy says that it serves.
 */
export async function startBehindProxy(env: Record<string, string> = {}) {
  const port = await freePort();
  const server = createServer((asked, answer) => {
    const forwarded = [asked.headers['x-forwarded-for'], proxy.client].filter(Boolean).join(', ');
    const headers = { ...asked.headers, host: `127.0.0.1:${port}`, 'x-forwarded-for': forwarded };
    const { method, url: path } = asked;
    const upstream = request({ host: '127.0.0.1', port, method, path, headers }, (reply) =>
      reply.pipe(answer.writeHead(reply.statusCode!, reply.headers)),
    );
    answer.on('close', () => upstream.destroy());
    asked.pipe(upstream.on('error', () => answer.destroy()));
  }).listen(0, '127.0.0.1');
  // Pages that are compiled as they change wait for their websocket.
  server.on('upgrade', ({ url, headers }, socket) => {
    const lines = Object.entries(headers).map(([name, value]) => `${name}: ${value}\r\n`);
    const upstream = connect(port, '127.0.0.1');
    upstream.write(`GET ${url} HTTP/1.1\r\n${lines.join('')}\r\n`);
    pipeline(socket, upstream, socket, () => {});
  });
  await once(server, 'listening');
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  const proxy = { url, client: '192.0.2.1' };
  const product = await startMigratedProduct({ port, env: { DORMOUSE_URL: url, ...env } });
  return {
    proxy,
    product,
    async stop() {
      server.close().closeAllConnections();
      await product.stop();
    },
  };
}
