export interface Api {
  fetch(request: Request): Promise<Response>;
  /** Finishes the writes that were left until after their responses. */
  close(): Promise<void>;
}

// Next bundles its own copy of this module, so the two copies meet on the global object. The web
// process thus has one pool, one embedder and one cache, and Next bundles no server code.
const holder = globalThis as { dormouseApi?: Api };

export function mountApi(api: Api): void {
  holder.dormouseApi = api;
}

export function mountedApi(): Api {
  if (!holder.dormouseApi)
    throw new Error('Serve the app with `dormouse start` or `dormouse web`.');
  return holder.dormouseApi;
}
