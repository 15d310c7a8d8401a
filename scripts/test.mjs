import { spawnSync } from 'node:child_process';
import { prepare } from './prepare.mjs';

prepare();
// It imports packages, which a fresh clone has only now.
const { ensureChromium } = await import('./chromium.mjs');
ensureChromium();

for (const command of ['npx vitest run', 'npx playwright test']) {
  const { status } = spawnSync(command, { shell: true, stdio: 'inherit' });
  if (status !== 0) process.exit(status ?? 1);
}
