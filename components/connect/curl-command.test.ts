import { execFileSync } from 'node:child_process';
import { expect, it } from 'vitest';
import { curlCommand } from './curl-command';

it.skipIf(process.platform === 'win32')(
  'reaches curl word for word, whatever the user is called',
  () => {
    const user = `O'Neil "$HOME" \\`;
    const command = curlCommand({ url: 'http://127.0.0.1:3000', agent: 'büro', user, key: 'k' });
    const words = execFileSync('sh', ['-c', `curl() { printf '%s\\n' "$@"; }; ${command}`], {
      encoding: 'utf8',
    }).split('\n');
    expect(words.slice(0, 3)).toEqual([
      'http://127.0.0.1:3000/api/v1/agents/b%C3%BCro/messages',
      '-H',
      'Authorization: Bearer k',
    ]);
    expect(JSON.parse(words[6]!)).toMatchObject({ user });
  },
);
