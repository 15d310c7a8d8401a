import { invalidRequest } from '@/lib/core/errors';
import type { NewConnection, SavedConnection } from '@/lib/core/schemas/model';
import {
  baseUrlOf,
  type Connection,
  type ConnectionFields,
} from '@/lib/reasoning/connection/connection';
import { sealKey } from '@/lib/reasoning/connection/sealed-key';
import { claudeDefaults, readSetup, writeSetup } from '@/lib/reasoning/connection/setup';
import { NO_AGENT } from '@/lib/reasoning/means';
import { CallFailed, callModel } from '@/lib/reasoning/model/call-model';
import { probe } from '@/lib/reasoning/model/probe';
import type { Context } from '../context';
import { permitInstallation } from '../permit';
import { getModelSettings } from './get-model-settings';
import { resumeWork } from './resume-work';

/** Saves only what has passed a test, so that a typing mistake never replaces what works. */
export async function saveConnection(ctx: Context, input: NewConnection): Promise<SavedConnection> {
  permitInstallation(ctx.caller, 'admin');
  const { connection: present, budget } = await readSetup(ctx);
  const fields = fieldsOf(ctx, input);
  const key = input.key === undefined ? await keptKey(present, fields) : input.key;
  if (key === null && fields.provider === 'anthropic') {
    throw invalidRequest(
      'key: is needed for Claude. A saved key is kept only for the same address.',
    );
  }
  const sealedKey = key === null ? null : await sealKey(ctx.settings, key, fields);

  const connection: Connection = {
    ...fields,
    source: 'saved',
    hasKey: key !== null,
    readKey: () => Promise.resolve(key),
  };
  const line = { connection, budget, payer: { agent: NO_AGENT } };
  const test = await probe(fields, (request, signal) =>
    callModel(ctx, line, request, signal),
  ).catch((error: unknown) => {
    throw error instanceof CallFailed
      ? invalidRequest(`${error.message} Nothing was saved.`)
      : error;
  });
  await writeSetup(ctx, { connection: ctx.codec.seal(fields), sealedKey, failing: false });
  await resumeWork(ctx);
  return { ...(await getModelSettings(ctx)), test };
}

function fieldsOf({ settings }: Context, input: NewConnection): ConnectionFields {
  const defaults = input.provider === 'anthropic' ? claudeDefaults(settings) : undefined;
  const strongModel = input.strongModel ?? defaults?.strongModel ?? input.lightModel;
  if (!strongModel) throw invalidRequest('strongModel: must name a model of this endpoint.');
  return {
    provider: input.provider,
    url: baseUrlOf(input),
    lightModel: input.lightModel ?? defaults?.lightModel ?? strongModel,
    strongModel,
    price: input.price ?? null,
  };
}

/** A key goes only to the address that it was entered with, and the environment's is never copied. */
async function keptKey(present: Connection | null, next: ConnectionFields): Promise<string | null> {
  const isSame =
    present?.source === 'saved' && present.provider === next.provider && present.url === next.url;
  return isSame ? present.readKey() : null;
}
