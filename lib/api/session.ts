import { Hono, type Context as HonoContext } from 'hono';
import type { Auth } from '@/lib/access/auth';
import type { Services } from '@/lib/access/context';
import { checkSameOrigin } from '@/lib/access/origin';
import { SIGN_IN_PATH } from '@/lib/access/sign-in';

function setCookies(c: HonoContext, cookies: string[]): void {
  for (const cookie of cookies) c.header('set-cookie', cookie, { append: true });
}

/** Signing a browser in and out. Redirects are relative, so they hold under any allowed host. */
export function sessionRoutes({ settings }: Services, auth: Auth): Hono {
  return new Hono()
    .get(SIGN_IN_PATH, async (c) => {
      const { headers } = c.req.raw;
      // A link preview asks with HEAD, and must not use the link up.
      if (c.req.method === 'HEAD') return c.body(null, 204);
      const { cookies } = await auth.redeemToken(c.req.query('token') ?? '', headers);
      setCookies(c, cookies);
      const signedIn = cookies.length > 0 || (await auth.findPerson(headers));
      return c.redirect(signedIn ? '/' : '/signed-out?link=expired');
    })
    .post('/api/sign-out', async (c) => {
      checkSameOrigin(settings, { host: c.req.header('host'), origin: c.req.header('origin') });
      setCookies(c, (await auth.signOut(c.req.raw.headers)).cookies);
      return c.body(null, 204);
    });
}
