import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import envPaths from 'env-paths';

const CACHE = envPaths('dormouse-peers', { suffix: '' }).cache;

export type Command = [program: string, ...args: string[]];

/** A peer's folder in the user's cache, in which `commands` have run: now, or on an earlier day. */
export function installed(name: string, commands: Command[]): string {
  const folder = join(CACHE, name);
  const receipt = join(folder, 'installed.txt');
  mkdirSync(folder, { recursive: true });
  const done = existsSync(receipt) ? readFileSync(receipt, 'utf8').split('\n') : [];
  for (const [program, ...args] of commands) {
    const line = [program, ...args].join(' ');
    if (done.includes(line)) continue;
    console.error(`In ${folder}: ${line}`);
    execFileSync(program, args, { cwd: folder, stdio: ['ignore', 'ignore', 'inherit'] });
    writeFileSync(receipt, `${line}\n`, { flag: 'a' });
  }
  return folder;
}
