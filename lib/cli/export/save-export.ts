import { existsSync, statSync } from 'node:fs';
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
    const file = pathOf(out, response);
    if (!options.force && existsSync(file)) throw new Error(`${file} exists. --force replaces it.`);
    await writeWhole(file, content());
    printResult(options, { file, format, bytes }, `Exported to ${file} (${sizeOf(bytes)}).`);
  } catch (error) {
    progress.end();
    const { code } = error as NodeJS.ErrnoException;
    // Whoever reads the pipe, such as `head`, has had enough.
    if (code === 'EPIPE') return;
    const cause = code === 'ECONNRESET' ? 'The server broke off.' : messageOf(error);
    throw new DormouseError('unavailable', `Nothing was exported. ${cause}`);
  }
}

async function request(settings: Settings, options: ExportOptions): Promise<IncomingMessage> {
  const { agent, user, format, anonymise } = options;
  const whose = agent ?? user;
  if (!whose) throw invalidRequest('Name an --agent, a --user, or both.');
  const path = `/${agent ? 'agents' : 'users'}/${encodeURIComponent(whose)}/export`;
  const query = { user: agent && user, format, anonymise };
  return (await findServer(settings)).open('GET', path, { query });
}

function pathOf(out: string, { headers }: IncomingMessage): string {
  const found = statSync(out, { throwIfNoEntry: false });
  // The file takes its place by a rename, which would replace a device or a pipe.
  if (found && !found.isFile() && !found.isDirectory()) throw new Error(`${out} is not a file.`);
  if (!found?.isDirectory() && !out.endsWith('/')) return resolve(out);
  const { filename = 'export' } = parse(headers['content-disposition'] ?? '').parameters;
  return resolve(out, basename(filename));
}

/** Half a CSV looks whole, so nothing is printed until all has come. */
function printWhole(content: AsyncIterable<Buffer>, signal: AbortSignal): Promise<void> {
  return withUnnamedFile(async (spool) => {
    await writeFile(spool, content);
    await pipeline(spool.createReadStream({ start: 0 }), process.stdout, { signal });
  });
}
