import { Transform } from 'node:stream';
import { setTimeout } from 'node:timers/promises';
import { DormouseError, invalidRequest } from '@/lib/core/errors';
import {
  isUnderWay,
  type Import,
  type ImportOptions,
  type ImportPreview,
} from '@/lib/core/schemas/import';
import { loadSettings } from '../load-settings';
import { printResult, startProgress, type JsonOption, type Progress } from '../output';
import { findServer, type Server } from '../server';
import { describeImport, describePreview, describeUndo } from './describe';
import { findInput, type Input } from './open-input';

const POLL_MS = 250;
const MB = 2 ** 20;

export interface Options extends JsonOption, ImportOptions {
  agent?: string;
  preview?: boolean;
  undo?: string;
}

interface Session {
  server: Server;
  progress: Progress;
}

/** Each path is an import of its own. With several, `--json` prints a list. */
export async function runImports(
  paths: string[],
  { agent, json, preview, undo, ...query }: Options,
): Promise<void> {
  if (undo !== undefined && paths.length > 0) throw invalidRequest('--undo takes no files.');
  if (undo === undefined && agent === undefined)
    throw invalidRequest('Name the agent with --agent <id>.');
  if (undo === undefined && paths.length === 0 && process.stdin.isTTY) {
    throw invalidRequest('Name a file or a folder, or pipe a file in.');
  }
  const inputs = await Promise.all((paths.length > 0 ? paths : ['-']).map(findInput));
  const session = { server: await findServer(loadSettings()), progress: startProgress() };
  if (undo !== undefined) return runUndo(session, undo, json);

  const route = `/agents/${encodeURIComponent(agent!)}/imports`;
  const isNew = await session.server.call('GET', `/agents/${encodeURIComponent(agent!)}`).then(
    () => false,
    (error: unknown) => error instanceof DormouseError && error.code === 'not_found',
  );
  if (isNew) console.error(`There is no agent ${JSON.stringify(agent)} yet. An import creates it.`);
  const results: (Import | ImportPreview)[] = [];
  try {
    for (const input of inputs) {
      const result = preview
        ? await upload<ImportPreview>(session, `${route}/preview`, input, query)
        : await follow(session, await upload<Import>(session, route, input, query));
      session.progress.end();
      results.push(result);
      if (!json)
        printResult({}, result, 'id' in result ? describeImport(result) : describePreview(result));
      if ('id' in result) checkEnd(result, 'done');
    }
  } finally {
    session.progress.end();
    if (json && results.length > 0)
      printResult({ json }, inputs.length > 1 ? results : results[0], '');
  }
}

function checkEnd({ status, error }: Import, wanted: Import['status']): void {
  if (status === wanted) return;
  throw new DormouseError(
    'conflict',
    `The import ${status === 'failed' ? 'failed' : `was ${status}`}. ${error ?? ''}`.trim(),
  );
}

async function runUndo(session: Session, id: string, json?: boolean): Promise<void> {
  const started = await session.server.call<Import>(
    'POST',
    `/imports/${encodeURIComponent(id)}/undo`,
  );
  const result = await follow(session, started).finally(() => session.progress.end());
  checkEnd(result, 'undone');
  printResult({ json }, result, describeUndo(result));
}

async function upload<Reply>(
  { server, progress }: Session,
  route: string,
  input: Input,
  options: ImportOptions,
): Promise<Reply> {
  const filename = options.filename ?? input.filename;
  const name = filename ?? 'standard input';
  let bytes = 0;
  const body = new Transform({
    transform(chunk: Buffer, _encoding, done): void {
      bytes += chunk.length;
      if (bytes >= MB) progress.show(`Sending ${name}: ${Math.floor(bytes / MB)} MB`);
      done(null, chunk);
    },
    flush(done): void {
      if (bytes >= MB) progress.show(`Reading ${name}`);
      done();
    },
  });
  input
    .open()
    .on('error', (error) => body.destroy(error))
    .pipe(body);
  return server
    .call<Reply>('POST', route, { query: { ...options, filename }, body })
    .catch((error: unknown) => {
      throw error instanceof DormouseError
        ? new DormouseError(error.code, withFlags(error.message))
        : error;
    });
}

/** The server names an option as its API spells it. */
function withFlags(message: string): string {
  return message.replace(
    /^(?:dateOrder|contentColumn|userColumn|encoding)(?=:)|(?<=set )encoding/g,
    (option) => `--${option.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`)}`,
  );
}

/** Ctrl-C cancels an import, and only stops watching an undo. */
async function follow({ server, progress }: Session, started: Import): Promise<Import> {
  const route = `/imports/${started.id}`;
  let [now, isInterrupted] = [started, false];
  const interrupt = (): void => void (isInterrupted = true);
  if (started.status !== 'undoing') process.once('SIGINT', interrupt);
  try {
    while (isUnderWay(now)) {
      const doing = now.status === 'undoing' ? 'Undoing' : 'Importing';
      const counts = now.status === 'undoing' ? now.undone : now.imported + now.skipped;
      const of = now.status === 'undoing' ? now.imported : now.total;
      progress.show(`${doing}: ${counts.toLocaleString('en')} of ${of.toLocaleString('en')}`);
      await setTimeout(POLL_MS);
      now = await (isInterrupted
        ? server.call<Import>('POST', `${route}/cancel`)
        : server.call<Import>('GET', route));
    }
    return now;
  } finally {
    process.off('SIGINT', interrupt);
  }
}
