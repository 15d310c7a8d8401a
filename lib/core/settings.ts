import { z } from 'zod';
import { invalidRequest } from './errors';

const httpUrl = z.url({ protocol: /^https?$/, error: 'must be an http:// or https:// URL' });

const portError = 'must be a number from 1 to 65535';
const rateError = 'must be a whole number of calls a minute';
const timeoutError = 'must be a number above 0 and up to 290';

export const SECRET_KEY_FORMAT = /^[\da-f]{64}$/i;

const hexKey = z.string().regex(SECRET_KEY_FORMAT, 'must be 64 hex digits');

/** The environment variables that Dormouse reads. docs/running.md explains them. */
const settingsSchema = z.object({
  PORT: z.coerce
    .number(portError)
    .int(portError)
    .min(1, portError)
    .max(65535, portError)
    .default(3000),
  DORMOUSE_HOST: z.string().default('127.0.0.1'),
  DORMOUSE_URL: httpUrl
    .pipe(
      z
        .string()
        .refine(
          (url) => new URL(url).pathname === '/',
          'must have no path, like https://example.com',
        ),
    )
    .transform((url) => new URL(url).origin)
    .optional(),
  DORMOUSE_HOME: z.string(),
  DORMOUSE_MODELS: z.string(),
  DATABASE_URL: z
    .string()
    .regex(/^postgres(ql)?:\/\//, 'must start with postgres:// or postgresql://')
    .optional(),
  DORMOUSE_ADMIN_KEY: z.string().min(32, 'must have 32 characters or more').optional(),
  DORMOUSE_KEY: z.string().optional(),
  DORMOUSE_ENCRYPTION_KEY: hexKey.optional(),
  DORMOUSE_OLD_ENCRYPTION_KEY: hexKey.optional(),
  DORMOUSE_BACKUPS: z.string().optional(),
  DORMOUSE_LOG_LEVEL: z
    .enum(['debug', 'info', 'warn', 'error'], 'must be debug, info, warn or error')
    .optional(),
  DORMOUSE_PRIVATE_WEBHOOKS: z.stringbool('must be true or false').default(false),
  DORMOUSE_RATE_LIMIT: z.coerce.number(rateError).int(rateError).min(1, rateError).default(60_000),
  DORMOUSE_EMBEDDING_MODEL: z.string().default('Xenova/all-MiniLM-L6-v2'),
  DORMOUSE_EMBEDDING_URL: httpUrl.optional(),
  DORMOUSE_EMBEDDING_KEY: z.string().optional(),
  DORMOUSE_EMBEDDING_QUERY_PREFIX: z.string().optional(),
  DORMOUSE_EMBEDDING_PASSAGE_PREFIX: z.string().optional(),
  DORMOUSE_EMBEDDING_POOLING: z
    .enum(['mean', 'cls', 'last'], 'must be mean, cls or last')
    .optional(),
  DORMOUSE_EMBEDDING_WEIGHTS: z
    .string()
    .regex(/^(\w[\w.-]*\/)*\w[\w.-]*\.onnx$/, 'must name a file of the model, like onnx/model.onnx')
    .optional(),
  HF_ENDPOINT: httpUrl.default('https://huggingface.co'),
  ANTHROPIC_API_KEY: z.string().optional(),
  ANTHROPIC_BASE_URL: httpUrl.default('https://api.anthropic.com'),
  DORMOUSE_LIGHT_MODEL: z.string().default('claude-haiku-5-5'),
  DORMOUSE_STRONG_MODEL: z.string().default('claude-sonnet-5-6'),
  // Node's fetch gives up by itself after five minutes.
  DORMOUSE_MODEL_TIMEOUT_SECONDS: z.coerce
    .number(timeoutError)
    .positive(timeoutError)
    .max(290, timeoutError)
    .default(180),
  DORMOUSE_SECRET_KEY: hexKey.optional(),
});

export type Settings = z.infer<typeof settingsSchema>;

/** The user's own folders, where data and models go unless a setting says otherwise. */
type DefaultFolders = Pick<Settings, 'DORMOUSE_HOME' | 'DORMOUSE_MODELS'>;

/** An empty variable counts as unset. A refusal never repeats the value, which may be a secret. */
export function parseSettings(
  environment: Record<string, string | undefined>,
  folders: DefaultFolders,
): Settings {
  const given = Object.entries(environment).filter(([, value]) => value);
  const result = settingsSchema.safeParse({ ...folders, ...Object.fromEntries(given) });
  if (result.success) return result.data;
  const problems = result.error.issues.map((issue) => `${issue.path.join('.')} ${issue.message}`);
  throw invalidRequest(`${problems.join('; ')}.`);
}

/** Where a person's browser reaches this installation. */
export function publicOrigin(settings: Settings): string {
  return settings.DORMOUSE_URL ?? loopbackOrigin(settings);
}

/** Where a program on the same machine reaches it. */
export function localOrigin(settings: Settings): string {
  const onLoopback = ['127.0.0.1', '::1', 'localhost', '0.0.0.0', '::'];
  return onLoopback.includes(settings.DORMOUSE_HOST)
    ? loopbackOrigin(settings)
    : publicOrigin(settings);
}

function loopbackOrigin(settings: Settings): string {
  const host = settings.DORMOUSE_HOST === '::1' ? '[::1]' : '127.0.0.1';
  return `http://${host}:${settings.PORT}`;
}
