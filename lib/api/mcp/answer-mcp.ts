import { createMcpHandler, McpServer } from '@modelcontextprotocol/server';
import { z } from 'zod';
import type { Context } from '@/lib/access/context';
import { permitAddress } from '@/lib/access/permit';
import { invalidRequest } from '@/lib/core/errors';
import { checkShape } from '@/lib/core/json-shape';
import { LIMITS } from '@/lib/core/limits';
import type { Caller } from '@/lib/core/schemas/access';
import { validate } from '../parse-request';
import { listTools, MCP_TOOLS, scopeSchema, SERVER_INFO, SERVER_OPTIONS } from './catalogue';
import { DEFAULT_AGENT } from './limits';
import { runTool } from './run-tool';

/** `runTool` checks them, so that a mistake reads as it does by REST. */
const ANY_ARGUMENTS = z.looseObject({});

/** Streamable HTTP without sessions, so that any web process can answer any request. */
export async function answerMcp(ctx: Context, request: Request): Promise<Response> {
  const caller = narrowed(ctx.caller, new URL(request.url).searchParams);
  checkShape(new Uint8Array(await request.clone().arrayBuffer()));
  const handler = createMcpHandler(() => createServer({ ...ctx, caller }), {
    maxRequestBodySize: LIMITS.bodyBytes,
    // Nothing ever changes that a client could listen for.
    maxSubscriptions: 0,
  });
  return handler.fetch(request);
}

/** `?agent=` and `?user=` limit a connection as a key would, also in what it reaches by id. */
function narrowed(caller: Caller, query: URLSearchParams): Caller {
  const repeated = ['agent', 'user'].find((name) => query.getAll(name).length > 1);
  if (repeated) throw invalidRequest(`${repeated}: must be given once.`);
  const named = validate(scopeSchema, Object.fromEntries(query), 'query parameter');
  const agent = named.agent ?? caller.agent;
  const address = { agent: agent ?? DEFAULT_AGENT, user: named.user };
  return { ...caller, agent, user: permitAddress(caller, 'reader', address).user };
}

function createServer(ctx: Context): McpServer {
  const options = { ...SERVER_OPTIONS, maxToolInputElements: LIMITS.jsonValues };
  const mcp = new McpServer(SERVER_INFO, options);
  for (const tool of MCP_TOOLS) {
    mcp.registerTool(tool.name, { inputSchema: ANY_ARGUMENTS }, (args, { mcpReq }) =>
      runTool(ctx, tool, args, mcpReq.signal),
    );
  }
  mcp.server.setRequestHandler('tools/list', () => ({ tools: listTools(ctx.caller) }));
  return mcp;
}
