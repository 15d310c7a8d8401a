import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { chromium } from 'playwright';
import which from 'which';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable'];

/**
 * CHROMIUM_PATH, else one on PATH, else one that Playwright has downloaded.
 * @type {() => string | undefined}
 */
export function findChromium() {
  if (process.env.CHROMIUM_PATH) return process.env.CHROMIUM_PATH;
  const candidates = [
    ...NAMES.map((name) => which.sync(name, { nothrow: true })),
    chromium.executablePath(),
  ];
  return candidates.find((path) => path !== null && existsSync(path)) ?? undefined;
}

/**
 * Gets a Chromium when there is none: Playwright's, else the system's package if we are root.
 * @type {() => void}
 */
export function ensureChromium() {
  const mayInstall = process.getuid?.() === 0 && which.sync('apt-get', { nothrow: true });
  const commands = [
    'npx playwright install --no-shell chromium',
    ...(mayInstall
      ? ['apt-get update -q && DEBIAN_FRONTEND=noninteractive apt-get install -qy chromium']
      : []),
  ];
  for (const command of commands) {
    if (findChromium()) return;
    console.log(`No Chromium was found. Trying: ${command}`);
    spawnSync(command, { shell: true, stdio: 'inherit' });
  }
  if (findChromium()) return;
  console.error('The browser tests need Chromium. Install it, or set CHROMIUM_PATH to one.');
  process.exit(1);
}
