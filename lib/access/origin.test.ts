import { expect, test } from 'vitest';
import { checkOrigin, checkSameOrigin } from './origin';

const plain = {};
const proxied = { DORMOUSE_URL: 'https://memory.example' };

test.each([
  [plain, 'localhost:3000', undefined],
  [plain, '127.0.0.1:3000', 'http://127.0.0.1:3000'],
  [plain, '[::1]:3000', 'http://localhost:5173'],
  [proxied, 'memory.example', 'https://memory.example'],
  [proxied, 'Memory.example:443', undefined],
  [proxied, '127.0.0.1:3000', 'https://memory.example'],
])('with %o, allows the host %s and the origin %s', (settings, host, origin) => {
  expect(() => checkOrigin(settings, { host, origin })).not.toThrow();
});

test.each([
  [plain, undefined, undefined],
  [plain, 'memory.example', undefined],
  [plain, 'localhost.other.example', undefined],
  [plain, '127.0.0.1.other.example', undefined],
  [plain, 'localhost:3000', 'https://other.example'],
  [plain, 'localhost:3000', 'null'],
  [proxied, 'memory.example', 'http://memory.example'],
  [proxied, 'memory.example:8443', undefined],
])(
  'with %o, refuses the host %s or the origin %s, naming the setting',
  (settings, host, origin) => {
    expect(() => checkOrigin(settings, { host, origin })).toThrow('DORMOUSE_URL');
  },
);

test("a session is refused from another local program's page", () => {
  const host = 'localhost:3000';
  expect(() => checkSameOrigin(plain, { host, origin: 'http://localhost:3000' })).not.toThrow();
  expect(() => checkSameOrigin(plain, { host, origin: 'http://localhost:5173' })).toThrow('Origin');
});
