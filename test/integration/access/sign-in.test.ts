import { afterAll, afterEach, beforeAll, expect, test, vi } from 'vitest';
import { createSignInLink } from '@/lib/access/sign-in';
import { ACCESS_LIMITS } from '@/lib/core/access-limits';
import { ASKED_PAGE_COOKIE } from '@/lib/core/return-path';
import { NO_EMBEDDER, startApp, type TestApp } from '../../support/app';
import { addPerson, openBrowser, PASSWORD } from '../../support/browser';

let app: TestApp;
beforeAll(async () => {
  app = await startApp({ env: NO_EMBEDDER });
});
afterEach(() => vi.useRealTimers());
afterAll(() => app.stop());

test('a link signs the owner in once, until they sign out', async () => {
  const path = `/sign-in${new URL(await createSignInLink(app.ctx)).search}`;
  const browser = openBrowser(app);
  await browser.send('HEAD', path);
  const { headers } = await browser.send('GET', path);
  expect(headers.get('location')).toBe('/');
  expect(headers.getSetCookie()[0]).toMatch(/HttpOnly.*SameSite=Lax/);
  expect((await browser.me()).body).toMatchObject({ name: 'Owner', role: 'admin' });
  const again = await openBrowser(app).send('GET', path);
  expect(again.headers.get('location')).toBe('/sign-in?link=expired');

  const copy = openBrowser(app);
  browser.cookies.forEach((value, name) => copy.cookies.set(name, value));
  await browser.send('POST', '/sign-out');
  expect((await copy.me()).status).toBe(401);
});

test.each([
  ['/map?agent=vet', '/map?agent=vet'],
  ['//other.example/map', '/'],
])('after asking for %s, the link leads to %s', async (asked, opened) => {
  const browser = openBrowser(app);
  browser.cookies.set(ASKED_PAGE_COOKIE, encodeURIComponent(asked));
  expect((await browser.signInAsOwner()).headers.get('location')).toBe(opened);
  expect(browser.cookies.has(ASKED_PAGE_COOKIE)).toBe(false);
});

test('the owner sets a name, address and password, and the link still works', async () => {
  const browser = openBrowser(app);
  await browser.signInAsOwner();
  const alone = await browser.send('PATCH', '/account', { password: PASSWORD });
  expect(alone.body.error.message).toMatch(/^email: is required/);
  const account = { name: 'Olive', email: ' Olive@Example.com', password: PASSWORD };
  expect((await browser.send('PATCH', '/account', account)).body).toMatchObject({
    email: 'olive@example.com',
    hasPassword: true,
  });
  expect((await openBrowser(app).signIn('OLIVE@example.com')).body.name).toBe('Olive');
  const linked = openBrowser(app);
  await linked.signInAsOwner();
  expect((await linked.me()).body.name).toBe('Olive');
});

test('nobody can sign up, and a refusal does not tell who has an account', async () => {
  const browser = openBrowser(app);
  const form = { name: 'Eve', email: 'eve@example.com', password: PASSWORD };
  expect((await browser.send('POST', '/auth/sign-up/email', form)).status).toBe(401);
  const { email } = await addPerson(app, 'known');
  const invited = await app.post('/people', { name: 'I', email: 'i@example.com', role: 'admin' });
  const wrong = await browser.signIn(email, 'not the password');
  expect(wrong.status).toBe(401);
  expect((await browser.signIn(form.email)).body).toEqual(wrong.body);
  expect((await browser.signIn(invited.email)).body).toEqual(wrong.body);
  expect(browser.cookies.size).toBe(0);
});

test("another program's page can use neither a session nor its forms", async () => {
  const { browser, email } = await addPerson(app, 'visited');
  const origin = { origin: 'http://127.0.0.1:5173' };
  const replies = await Promise.all([
    browser.send('GET', '/v1/me', undefined, origin),
    browser.send('POST', '/sign-in', { email, password: PASSWORD }, origin),
    browser.send('POST', '/sign-out', undefined, origin),
    browser.send('PATCH', '/account', { name: 'x' }, origin),
  ]);
  expect(replies.map(({ status }) => status)).toEqual([403, 403, 403, 403]);
});

test.each([
  [undefined, 400, 'not JSON'],
  [{ email: 'a\u0000@example.com', password: 'x' }, 400, 'email: must be an e-mail address'],
  [{ email: 'a@example.com', password: 'x'.repeat(129) }, 400, 'password: must have at most 128'],
  [{ email: 'a@example.com', password: 'x', role: 'admin' }, 400, 'role: unknown field'],
  [{ email: 'a@example.com', password: 'x'.repeat(20_000) }, 413, 'over 16 KB'],
])('bad form %# is refused with its cause', async (form, status, message) => {
  const reply = await openBrowser(app).send('POST', '/sign-in', form);
  expect([reply.status, reply.body.error.message]).toEqual([
    status,
    expect.stringContaining(message),
  ]);
});

test('wrong passwords close one address for a while, but not to a known browser', async () => {
  const { email, browser: known } = await addPerson(app, 'forgetful');
  const stranger = openBrowser(app);
  vi.useFakeTimers({ toFake: ['Date'], now: Date.now() - ACCESS_LIMITS.guessWindowMs });
  const allowed = ACCESS_LIMITS.guesses.accountFromAddress;
  const burst = await Promise.all(
    Array.from({ length: allowed + 3 }, () => stranger.signIn(email, 'not the password')),
  );
  expect(burst.filter(({ status }) => status === 401)).toHaveLength(allowed);
  const refusal = await stranger.signIn(email);
  expect([refusal.status, refusal.headers.get('retry-after')]).toEqual([429, '900']);
  expect(refusal.body.error.message).toBe('Too many wrong passwords. Try again in 15 minutes.');

  expect((await known.signIn(email)).status).toBe(200);
  expect((await openBrowser(app, '192.0.2.2').signIn(email)).status).toBe(200);
  const { browser: knownForAnother } = await addPerson(app, 'neighbour');
  expect((await knownForAnother.signIn(email)).status).toBe(429);
  vi.advanceTimersByTime(ACCESS_LIMITS.guessWindowMs);
  expect((await stranger.signIn(email)).status).toBe(200);
});

test('under an https URL, cookies need TLS and links carry that URL', async () => {
  const url = 'https://memory.example';
  const env = { ...NO_EMBEDDER, DORMOUSE_URL: url };
  const proxied = await startApp({ env, databaseUrl: app.databaseUrl });
  const form = { name: 'T', email: 't@example.com', role: 'reader' };
  const { link } = await proxied.post('/people', form);
  const { headers } = await openBrowser(proxied).follow(link);
  await proxied.stop();
  expect(link.startsWith(`${url}/join#`)).toBe(true);
  expect(headers.getSetCookie()).toEqual(Array(2).fill(expect.stringMatching(/HttpOnly; Secure/)));
});

test('the audit has what happened to an account, and nothing that a stranger typed', async () => {
  const { id, email, browser } = await addPerson(app, 'audited');
  await browser.signIn(email, 'not the password');
  await browser.signIn('typed-by-a-stranger@example.com');
  await browser.signIn(email);
  await browser.send('PATCH', '/account', { password: PASSWORD, currentPassword: PASSWORD });
  await browser.send('POST', '/sign-out');
  const { items } = await app.get(`/audit?caller=person:${id}`);
  expect(items.map(({ operation, outcome }) => `${operation} ${outcome}`).sort()).toEqual([
    'acceptInvitation ok',
    'changePassword ok',
    'signIn ok',
    'signIn unauthenticated',
    'signOut ok',
  ]);
  expect(JSON.stringify(await app.get('/audit?limit=500'))).not.toMatch(/typed-by|long enough/);
});
