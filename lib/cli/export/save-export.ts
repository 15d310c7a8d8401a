import { existsSync } from 'node:fs';
import { writeFile } from 'node:fs/promises';
import type { IncomingMessage } from 'node:http';
import { basename, resolve } from 'node:path';
import { addAbortSignal } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { parse } from 'content-disposition';
import { DormouseError, invalidRequest, messageOf } from '@/lib/core/errors';
import type { ExportFormat } from '@/lib/core/schemas/export';
import type { Settings } from '@/lib/core/settings';
import { withUnnamedFile } from '@/lib/system/unnamed-file';
import { writeWhole } from '@/lib/system/write-whole';
import { sizeOf } from '../backup/words';
import { printResult, startProgress, type JsonOption } from '../output';
import { fileNamedBy } from '../output-file';
import { findServer } from '../server';

export interface ExportOptions extends JsonOption {
  agent?: string;
  user?: string;
  format?: ExportFormat;
  anonymise?: boolean;
  force?: boolean;
}

export async function saveExport(
  settings: Settings,
  out = '-',
  options: ExportOptions,
): Promise<void> {
  if (out === '-' && options.json)
    throw invalidRequest('--json needs a file, since it takes standard output.');
  const format = options.format ?? (/\.csv$/i.test(out) ? 'csv' : 'archive');
  if (out !== '-') checkOutput(out, options);
  const response = await request(settings, { ...options, format });
  // Ctrl-C ends the download as a failure, which clears up after itself.
  const stop = new AbortController();
  for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, () => stop.abort());
  const progress = startProgress();
  let bytes = 0;
  async function* content(): AsyncGenerator<Buffer> {
    for await (const chunk of addAbortSignal(stop.signal, response) as AsyncIterable<Buffer>) {
      bytes += chunk.length;
      progress.show(`Exporting: ${sizeOf(bytes)}`);
      yield chunk;
    }
    progress.end();
  }
  try {
    if (out === '-') return await printWhole(content(), stop.signal);
    const file = fileNamedBy(out) ?? resolve(out, filenameOf(response));
    checkFree(file, options);
    await writeWhole(file, content());
    printResult(options, { file, format, bytes }, `Exported to ${file} (${sizeOf(bytes)}).`);
  } catch (error) {
    progress.end();
    const { code } = error as NodeJS.ErrnoException;
    // Whoever reads the pipe, such as `head`, has had enough.
    if (code === 'EPIPE') return;
    const cause = code === 'ECONNRESET' ? 'The server broke off.' : messageOf(error);
    throw notExported(cause);
  }
}

function notExported(cause: string): DormouseError {
  return new DormouseError('unavailable', `Nothing was exported. ${cause}`);
}

/** Refuses what it can before the server is asked, which would begin the export and audit it. */
function checkOutput(out: string, options: ExportOptions): void {
  try {
    const file = fileNamedBy(out);
    if (file) checkFree(file, options);
  } catch (error) {
    throw notExported(messageOf(error));
  }
}

function checkFree(file: string, { force }: ExportOptions): void {
  if (!force && existsSync(file)) throw new Error(`${file} exists. --force replaces it.`);
}

async function request(settings: Settings, options: ExportOptions): Promise<IncomingMessage> {
  const { agent, user, format, anonymise } = options;
  const whose = agent ?? user;
  if (!whose) throw invalidRequest('Name an --agent, a --user, or both.');
  const path = `/${agent ? 'agents' : 'users'}/${encodeURIComponent(whose)}/export`;
  const query = { user: agent && user, format, anonymise };
  return (await findServer(settings)).open('GET', path, { query });
}

function filenameOf({ headers }: IncomingMessage): string {
  const { filename = 'export' } = parse(headers['content-disposition'] ?? '').parameters;
  return basename(filename);
}

/** Half a CSV looks whole, so nothing is printed until all has come. */
function printWhole(content: AsyncIterable<Buffer>, signal: AbortSignal): Promise<void> {
  return withUnnamedFile(async (spool) => {
    await writeFile(spool, content);
    await pipeline(spool.createReadStream({ start: 0 }), process.stdout, { signal });
  });
}
