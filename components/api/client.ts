import type { Page } from '@/lib/core/schemas/common';
import { LIMITS } from '@/lib/core/limits';
import { signInPath } from '@/lib/core/return-path';

/** A poll that is refused meanwhile must not leave this page for whoever signs in next. */
let isSigningOut = false;

export class ApiError extends Error {
  constructor(
    readonly status: number,
    message: string,
  ) {
    super(message);
  }
}

/** A parameter that is null, undefined or empty is left out. */
export type Query = Record<string, string | number | boolean | null | undefined>;

/** A route's parameters as the URL's state gives them. */
export type Nullable<Parameters> = { [Name in keyof Parameters]?: Parameters[Name] | null };

type Method = 'GET' | 'POST' | 'PUT' | 'PATCH' | 'DELETE';

interface RequestOptions {
  query?: Query;
  body?: unknown;
  signal?: AbortSignal;
}

/** A path below /api/v1, with each value escaped as one segment. */
export function path(parts: TemplateStringsArray, ...values: string[]): string {
  return String.raw(parts, ...values.map(encodeURIComponent));
}

export async function request<Reply>(...call: Parameters<typeof send>): Promise<Reply> {
  return (await (await send(...call)).json()) as Reply;
}

/** The response of a call that succeeded. */
export async function send(
  method: Method,
  route: string,
  { query = {}, body, signal }: RequestOptions = {},
): Promise<Response> {
  const url = new URL(`/api/v1${route}`, location.origin);
  for (const [name, value] of Object.entries(query)) {
    if ((value ?? '') !== '') url.searchParams.set(name, String(value));
  }
  const response = await fetchJson(method, url, { body, signal });
  if (response.status === 401) location.replace(signInPath(isSigningOut ? null : currentPage()));
  return succeeded(response);
}

export async function signOut(): Promise<void> {
  isSigningOut = true;
  await requestSession('POST', '/sign-out');
  location.assign(signInPath(null));
}

/** A call below /api about signing in, where a 401 is an answer like any other. */
export async function requestSession<Reply>(
  method: Method,
  route: string,
  body?: unknown,
): Promise<Reply> {
  const response = await succeeded(await fetchJson(method, `/api${route}`, { body }));
  return (response.status === 204 ? undefined : await response.json()) as Reply;
}

function currentPage(): string {
  return location.pathname + location.search + location.hash;
}

function fetchJson(
  method: Method,
  url: URL | string,
  { body, signal }: RequestOptions,
): Promise<Response> {
  const headers = { 'content-type': 'application/json' };
  return fetch(url, { method, headers, body: JSON.stringify(body), signal }).catch(
    (cause: unknown) => {
      throw new Error('Dormouse cannot be reached. Is it running?', { cause });
    },
  );
}

async function succeeded(response: Response): Promise<Response> {
  if (response.ok) return response;
  // A proxy in front of Dormouse may answer with a page of its own.
  const reply = (await response.json().catch(() => ({}))) as { error?: { message: string } };
  throw new ApiError(response.status, reply.error?.message ?? `HTTP ${response.status}`);
}

/** The items of a list. A page is fetched only once the one before it is used up. */
export async function* requestEach<Item>(
  route: string,
  limit: number,
  signal: AbortSignal,
): AsyncGenerator<Item> {
  let cursor: string | null = null;
  do {
    const page: Page<Item> = await request('GET', route, { query: { cursor, limit }, signal });
    yield* page.items;
    cursor = page.nextCursor;
  } while (cursor);
}

/** Every page of a list. */
export async function requestAll<Item>(route: string, signal: AbortSignal): Promise<Item[]> {
  const items: Item[] = [];
  for await (const item of requestEach<Item>(route, LIMITS.pageItems, signal)) items.push(item);
  return items;
}
