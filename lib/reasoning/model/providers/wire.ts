const SENT_HEADERS = ['accept', 'anthropic-version', 'content-type', 'user-agent'];
const MAX_RETRY_WAIT_MS = 15_000;

/** How the latest attempt at a request went. Empty while it is under way. */
export interface Attempt {
  status?: number;
  /** Why there was no reply. */
  error?: unknown;
}

export interface Wire {
  /** What both SDKs are constructed with. */
  clientOptions: {
    baseURL: string;
    apiKey: string;
    logLevel: 'off';
    timeout: number;
    fetch: typeof fetch;
  };
  latest: Attempt;
}

/**
 * Left alone, an SDK adds headers from the environment, follows redirects, and can log what it
 * sends. The wire alone decides the headers, and keeps a request at its address.
 */
export function openWire(url: string, key: string | null): Wire {
  async function send(input: string | URL | Request, init?: RequestInit): Promise<Response> {
    const headers = [...new Headers(init?.headers)].filter(([name]) => SENT_HEADERS.includes(name));
    if (key !== null) headers.push(['authorization', `Bearer ${key}`]);
    wire.latest = {};
    try {
      const response = await fetch(input, { ...init, headers, redirect: 'manual' });
      wire.latest = { status: response.status };
      return response.ok ? response : withoutLongWait(response);
    } catch (error) {
      if (!init?.signal?.aborted) wire.latest = { error };
      throw error;
    }
  }

  const wire: Wire = {
    clientOptions: {
      baseURL: url,
      // Without one, an SDK looks for credentials of its own.
      apiKey: 'unused',
      logLevel: 'off',
      // The caller's deadline comes first, and unlike this one is not followed by retries.
      timeout: 600_000,
      fetch: send,
    },
    latest: {},
  };
  return wire;
}

/** An SDK waits for as long as a server asks before it retries, and OpenAI's cannot be woken. */
function withoutLongWait(response: Response): Response {
  const headers = new Headers(response.headers);
  const waitsMs = [
    Number(headers.get('retry-after-ms')),
    1000 * Number(headers.get('retry-after')),
  ];
  if (waitsMs.every((waitMs) => waitMs <= MAX_RETRY_WAIT_MS)) return response;
  headers.set('x-should-retry', 'false');
  return new Response(response.body, { status: response.status, headers });
}
