export type Client = <Reply>(method: string, path: string, body?: unknown) => Promise<Reply>;

/** Calls below /api/v1, and throws unless the answer is a success. */
export function createClient(url: string, key: string): Client {
  return async <Reply>(method: string, path: string, body?: unknown) => {
    const response = await fetch(new URL(`/api/v1${path}`, url), {
      method,
      headers: { authorization: `Bearer ${key}`, 'content-type': 'application/json' },
      body: JSON.stringify(body),
    });
    if (!response.ok) throw new Error(`${method} ${path}: ${await response.text()}`);
    return (await response.json()) as Reply;
  };
}
