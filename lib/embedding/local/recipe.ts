import { existsSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { z } from 'zod';
import type { Settings } from '@/lib/core/settings';
import type { TextRole } from '../model';
import { parseJson } from '../parse-json';
import { CONFIG_FILES, TOKENIZER_FILE } from './files';
import type { Pooling } from './pool';

/** Attention costs the square of the length, and a passage is shorter than this. */
const LONGEST_WINDOW_TOKENS = 512;
/** A tokenizer's limit is what the network can take; sentence models are mostly trained on less. */
const UNDECLARED_WINDOW_TOKENS = 256;

/** sentence-transformers writes either a name in `pooling_mode` or one flag for each mode. */
const POOLING_BY_MODE = new Map<unknown, Pooling>([
  ['mean', 'mean'],
  ['cls', 'cls'],
  ['lasttoken', 'last'],
  ['pooling_mode_mean_tokens', 'mean'],
  ['pooling_mode_cls_token', 'cls'],
  ['pooling_mode_lasttoken', 'last'],
]);

const tokens = z.number().min(8).nullish();
const anyObject = z.looseObject({});
const tokenizerConfigSchema = z.looseObject({ model_max_length: tokens });
const windowSchema = z.object({ max_seq_length: tokens });
const promptsSchema = z.object({ prompts: z.record(z.string(), z.string()).nullish() });
const modulesSchema = z.array(z.object({ type: z.string() }));

/** How a model turns text into a vector, apart from its weights. */
export interface Recipe {
  tokenizer: object;
  tokenizerConfig: object;
  windowTokens: number;
  prefixes: Record<TextRole, string>;
  pooling: Pooling;
  /** Learned layers follow the pooling, so only weights that include them give the right vector. */
  hasDenseLayers: boolean;
}

/** Settings come first, then what the model declares in the layout of sentence-transformers. */
export async function readRecipe(folder: string, settings: Settings): Promise<Recipe> {
  async function read<T>(file: string, schema: z.ZodType<T>): Promise<T | undefined> {
    const path = join(folder, file);
    if (!existsSync(path)) return undefined;
    const value = parseJson(await readFile(path, 'utf8'), schema);
    if (value === null) throw new Error(`${path} is not valid`);
    return value;
  }

  const tokenizer = await read(TOKENIZER_FILE, anyObject);
  if (!tokenizer) throw new Error(`${folder} has no ${TOKENIZER_FILE}`);
  const tokenizerConfig = (await read(CONFIG_FILES.tokenizer, tokenizerConfigSchema)) ?? {};
  const window =
    (await read(CONFIG_FILES.window, windowSchema))?.max_seq_length ??
    Math.min(tokenizerConfig.model_max_length ?? Infinity, UNDECLARED_WINDOW_TOKENS);
  const prompts = (await read(CONFIG_FILES.prompts, promptsSchema))?.prompts ?? {};
  const modules = (await read(CONFIG_FILES.modules, modulesSchema)) ?? [];
  return {
    tokenizer,
    tokenizerConfig,
    windowTokens: Math.min(window, LONGEST_WINDOW_TOKENS),
    prefixes: {
      query: settings.DORMOUSE_EMBEDDING_QUERY_PREFIX ?? prompts.query ?? '',
      passage:
        settings.DORMOUSE_EMBEDDING_PASSAGE_PREFIX ?? (prompts.document || prompts.passage) ?? '',
    },
    pooling:
      settings.DORMOUSE_EMBEDDING_POOLING ??
      declaredPooling(await read(CONFIG_FILES.pooling, anyObject)),
    hasDenseLayers: modules.some(({ type }) => type.endsWith('.Dense')),
  };
}

function declaredPooling(config: Record<string, unknown> | undefined): Pooling {
  if (!config) return 'mean';
  const flags = Object.keys(config).filter((key) => key.startsWith('pooling_mode_') && config[key]);
  const [mode, ...others] = [config.pooling_mode ?? flags].flat();
  const pooling = POOLING_BY_MODE.get(mode);
  if (pooling && others.length === 0) return pooling;
  throw new Error('its pooling is not mean, cls or last; set DORMOUSE_EMBEDDING_POOLING');
}
