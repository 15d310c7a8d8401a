import { CLIENT_ADDRESS_HEADER } from '@/lib/access/client-address';
import { createSignInLink } from '@/lib/access/sign-in';
import { ORIGIN, type TestApp } from './app';

export const PASSWORD = 'a long enough password';

/** A cookie jar at one address. Paths are below /api. */
export function openBrowser(app: TestApp, address = '192.0.2.1') {
  const cookies = new Map<string, string>();
  async function send(method: string, path: string, body?: unknown, more = {}) {
    const cookie = [...cookies].map(([name, value]) => `${name}=${value}`).join('; ');
    const response = await app.request(`/api${path}`, {
      method,
      headers: { cookie, origin: ORIGIN, [CLIENT_ADDRESS_HEADER]: address, ...more },
      body: JSON.stringify(body),
    });
    for (const line of response.headers.getSetCookie()) {
      const [, name, value] = /^([^=]+)=([^;]*)/.exec(line)!;
      if (value) cookies.set(name, value);
      else cookies.delete(name);
    }
    const { status, headers } = response;
    return { status, headers, body: JSON.parse((await response.text()) || 'null') };
  }
  return {
    cookies,
    send,
    me: () => send('GET', '/v1/me'),
    signIn: (email: string, password = PASSWORD) => send('POST', '/sign-in', { email, password }),
    /** Sends the form that an invitation or a reset link leads to. */
    follow: (link: string, password = PASSWORD) =>
      send('POST', '/password', { token: tokenOf(link), password }),
    async signInAsOwner() {
      const { search } = new URL(await createSignInLink(app.ctx));
      return send('GET', `/sign-in${search}`);
    },
  };
}

export function tokenOf(link: string) {
  return new URL(link).hash.slice(1);
}

/** A person who has taken up an invitation, with the browser that did. */
export async function addPerson(app: TestApp, name: string, grant: object = { role: 'reader' }) {
  const person = await app.post('/people', { name, email: `${name}@example.com`, ...grant });
  const browser = openBrowser(app);
  await browser.follow(person.link);
  return { id: person.id as string, email: person.email as string, browser };
}
