import type { Model, ModelSource } from './model';

/** Its model gives its memory back after `restMs` without a text, and loads again for the next. */
export function restingSource(source: ModelSource, restMs: number): ModelSource {
  async function load(signal: AbortSignal): Promise<Model> {
    let awake: Promise<Model> | undefined = Promise.resolve(await source.load(signal));
    let unloaded = Promise.resolve();
    let calls = 0;

    function rest(): Promise<void> {
      // A load that failed has told its caller so, and left nothing to close.
      if (awake) unloaded = awake.then((model) => model.close()).catch(() => {});
      awake = undefined;
      return unloaded;
    }
    const timer = setTimeout(() => calls === 0 && void rest(), restMs).unref();

    return {
      async embed(texts, role) {
        calls++;
        try {
          awake ??= unloaded.then(() => source.load(signal));
          return await (await awake).embed(texts, role);
        } finally {
          calls--;
          timer.refresh();
        }
      },
      close() {
        clearTimeout(timer);
        return rest();
      },
    };
  }
  return { name: source.name, space: source.space, load };
}
