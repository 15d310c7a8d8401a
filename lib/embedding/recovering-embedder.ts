import { setMaxListeners } from 'node:events';
import { messageOf } from '@/lib/core/errors';
import type { Embedder, EmbedderStatus } from './embedder';
import type { Model, ModelSource, TextRole } from './model';

const FIRST_RETRY_MS = 1_000;
const LONGEST_RETRY_MS = 60_000;

/** Keeps a model loaded: whenever it fails to load or to answer, it is loaded again after a pause. */
export class RecoveringEmbedder implements Embedder {
  readonly model: string;
  readonly space: string;
  private readonly closing = new AbortController();
  private loaded: Model | null = null;
  private reason: string | null = null;
  /** The load or unload in progress. It never rejects. */
  private transition: Promise<void>;
  private retryMs = FIRST_RETRY_MS;
  private retryTimer?: NodeJS.Timeout;

  constructor(private readonly source: ModelSource) {
    this.model = source.name;
    this.space = source.space;
    // Every request in flight listens for the close.
    setMaxListeners(0, this.closing.signal);
    this.transition = this.load();
  }

  status(): EmbedderStatus {
    if (this.loaded) return { state: 'ready', reason: null };
    return { state: this.reason ? 'unavailable' : 'loading', reason: this.reason };
  }

  settled(): Promise<void> {
    return this.transition;
  }

  async embedQuery(text: string): Promise<Float32Array | null> {
    return (await this.embed([text], 'query'))?.[0] ?? null;
  }

  embedPassages(texts: readonly string[]): Promise<Float32Array[] | null> {
    return this.embed(texts, 'passage');
  }

  async close(): Promise<void> {
    this.closing.abort();
    clearTimeout(this.retryTimer);
    await this.transition;
    this.reason = 'The embedder is closed.';
    this.transition = this.unload();
    await this.transition;
  }

  private async embed(texts: readonly string[], role: TextRole): Promise<Float32Array[] | null> {
    const model = this.loaded;
    if (!model) return null;
    try {
      const vectors = await model.embed(texts, role);
      // A load alone does not end the back-off: a model may load and then fail on every real text.
      if (vectors.length > 0) this.retryMs = FIRST_RETRY_MS;
      return vectors;
    } catch (error) {
      // Calls that fail together count as one failure.
      if (this.loaded === model) {
        this.transition = this.unload();
        this.retryLater(error);
      }
      return null;
    }
  }

  private async load(): Promise<void> {
    try {
      this.loaded = await this.source.load(this.closing.signal);
    } catch (error) {
      this.retryLater(error);
    }
  }

  private async unload(): Promise<void> {
    const model = this.loaded;
    this.loaded = null;
    await model?.close();
  }

  private retryLater(error: unknown): void {
    if (this.closing.signal.aborted) return;
    const cause = messageOf(error)
      .replace(/\s+/g, ' ')
      .replace(/[. ]+$/, '');
    this.reason = `${this.model}: ${cause}.`;
    this.retryTimer = setTimeout(() => {
      this.transition = this.load();
    }, this.retryMs).unref();
    this.retryMs = Math.min(this.retryMs * 2, LONGEST_RETRY_MS);
  }
}
