import { finished } from 'node:stream/promises';
import { Client, ProtocolError, StreamableHTTPClientTransport } from '@modelcontextprotocol/client';
import { McpServer, type CallToolResult, type Tool } from '@modelcontextprotocol/server';
import { serveStdio, StdioServerTransport } from '@modelcontextprotocol/server/stdio';
import { listTools, SERVER_INFO, SERVER_OPTIONS } from '@/lib/api/mcp/catalogue';
import { MINUTE_MS } from '@/lib/core/durations';
import { DormouseError, messageOf } from '@/lib/core/errors';
import { LIMITS } from '@/lib/core/limits';
import type { Settings } from '@/lib/core/settings';
import { findServer, noAnswer, refusalOf } from './server';

/** Towards Dormouse, whichever version the client speaks. It has the shortest handshake. */
const PROTOCOL = '2026-07-28';
/** Drawing facts with a model can take longer than the client's own minute. */
const CALL_TIMEOUT_MS = 5 * MINUTE_MS;

export interface BridgeScope {
  agent?: string;
  user?: string;
}

type Remote = <Result>(work: (client: Client) => Promise<Result>) => Promise<Result>;

/**
 * Passes the tools of /api/mcp through, until standard input ends. The handshake is answered here,
 * because a client gives up for good on a server that fails it, and Dormouse may start later.
 */
export async function bridgeMcp(settings: Settings, scope: BridgeScope): Promise<void> {
  const remote: Remote = (work) => withClient(settings, scope, work);
  serveStdio(
    () => {
      const mcp = new McpServer(SERVER_INFO, SERVER_OPTIONS);
      mcp.server.setRequestHandler('tools/list', async () => ({
        tools: await findTools(remote, scope),
      }));
      mcp.server.setRequestHandler('tools/call', ({ params }, { mcpReq }) => {
        const call = { name: params.name, arguments: params.arguments };
        const options = { signal: mcpReq.signal, timeout: CALL_TIMEOUT_MS };
        return remote((client) => client.callTool(call, options)).then(
          ({ content, isError }) => ({ content, isError }),
          asToolError,
        );
      });
      return mcp;
    },
    {
      transport: new StdioServerTransport(process.stdin, process.stdout, {
        maxBufferSize: LIMITS.bodyBytes,
      }),
      onerror: (error) => console.error(error.message),
    },
  );
  await finished(process.stdin);
}

/** A client asks for the list once, so while Dormouse is down it gets the list that ours would be. */
async function findTools(remote: Remote, scope: BridgeScope): Promise<Tool[]> {
  try {
    return (await remote((client) => client.listTools())).tools;
  } catch (error) {
    console.error(messageOf(error));
    if (!(error instanceof DormouseError) || error.code !== 'unavailable') throw error;
    return listTools({ role: 'writer', agent: scope.agent ?? null, user: scope.user ?? null });
  }
}

function asToolError(error: unknown): CallToolResult {
  if (error instanceof ProtocolError) throw error;
  return { content: [{ type: 'text', text: messageOf(error) }], isError: true };
}

/** Looks for the server each time, since a restart changes its local key and may change its port. */
async function withClient<Result>(
  settings: Settings,
  scope: BridgeScope,
  work: (client: Client) => Promise<Result>,
): Promise<Result> {
  const { origin, key } = await findServer(settings);
  const url = new URL(`/api/mcp?${new URLSearchParams({ ...scope }).toString()}`, origin);
  const requestInit = { headers: { authorization: `Bearer ${key}` } };
  const client = new Client(SERVER_INFO, { versionNegotiation: { mode: { pin: PROTOCOL } } });
  try {
    await client.connect(new StreamableHTTPClientTransport(url, { requestInit, fetch: send }));
    return await work(client);
  } catch (error) {
    // The client wraps what goes wrong in its handshake.
    throw error instanceof Error && error.cause instanceof DormouseError ? error.cause : error;
  } finally {
    await client.close();
  }
}

/** `fetch`, with Dormouse's own words for what went wrong. */
async function send(url: string | URL, init?: RequestInit): Promise<Response> {
  const { origin } = new URL(url);
  const response = await fetch(url, init).catch((error: Error) => {
    const cause = (error.cause as NodeJS.ErrnoException | undefined)?.code ?? error.message;
    throw noAnswer(origin, cause);
  });
  if (response.ok) return response;
  throw await refusalOf(origin, response.status, response.json());
}
