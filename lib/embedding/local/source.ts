import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import type { Settings } from '@/lib/core/settings';
import { spaceOf, type ModelSource } from '../model';
import { fingerprint, weightsCandidates } from './files';
import { cachedModel, HUB_NAME } from './hub';
import { loadModel } from './load-model';

/** A model that runs in this process: from a folder if one has that name, otherwise from the hub. */
export function localSource(settings: Settings): ModelSource {
  const name = settings.DORMOUSE_EMBEDDING_MODEL;
  const candidates = weightsCandidates(settings);
  const overrides = [
    settings.DORMOUSE_EMBEDDING_POOLING,
    settings.DORMOUSE_EMBEDDING_QUERY_PREFIX,
    settings.DORMOUSE_EMBEDDING_PASSAGE_PREFIX,
  ];

  if (HUB_NAME.test(name) && !existsSync(name)) {
    return {
      name,
      space: spaceOf([name, ...candidates, ...overrides]),
      load: async (signal) => loadModel(await cachedModel(settings, signal), settings),
    };
  }

  const folder = resolve(name);
  const contents = fingerprint(folder, candidates);
  return {
    name,
    space: spaceOf([contents, ...overrides]),
    async load() {
      if (!existsSync(folder))
        throw new Error('it is neither a folder nor a name like owner/model');
      // Other files would give other vectors under the space that callers already know.
      if (fingerprint(folder, candidates) !== contents) {
        throw new Error('its files changed after the start; restart Dormouse to use them');
      }
      return loadModel(folder, settings);
    },
  };
}
