import { hash } from 'node:crypto';
import { betterAuth } from 'better-auth';
import { prismaAdapter } from 'better-auth/adapters/prisma';
import { magicLink } from 'better-auth/plugins/magic-link';
import { ACCESS_LIMITS } from '@/lib/core/access-limits';
import type { Caller } from '@/lib/core/schemas/access';
import type { Credentials } from '@/lib/core/schemas/people';
import { publicOrigin } from '@/lib/core/settings';
import { loadInstallation } from '@/lib/db/installation';
import { log } from '@/lib/system/log';
import type { Services } from './context';
import { readPasswordHash } from './people/passwords';
import { toCaller } from './people/stored-person';

export interface Session {
  id: string;
  personId: string;
  caller: Caller;
}

/** `cookies` are Set-Cookie values for the response. */
export interface SignedIn {
  caller: Caller;
  cookies: string[];
}

/** People's sessions. The person is read with the session, so a change holds from the next request. */
export interface Auth {
  /** Cookies ignore ports, so two installations on one machine need two names. */
  cookiePrefix: string;
  secret: string;
  /** Whether cookies travel only over TLS. */
  isSecure: boolean;
  issueToken(email: string): Promise<string>;
  /** Null when the token is unknown, used or expired. */
  redeemToken(token: string, headers: Headers): Promise<SignedIn | null>;
  /** Null when the address or the password is wrong. */
  signIn(credentials: Credentials): Promise<SignedIn | null>;
  findSession(headers: Headers): Promise<Session | null>;
  signOut(headers: Headers): Promise<{ cookies: string[] }>;
}

const LIMIT_FIELD = { type: 'string', required: false, input: false } as const;

/** better-auth's own routes are not mounted, so nothing can sign up or ask for a link over HTTP. */
export async function createAuth({
  settings,
  db,
}: Pick<Services, 'settings' | 'db'>): Promise<Auth> {
  const { authSecret: secret } = await loadInstallation(db, settings);
  const cookiePrefix = `dormouse-${hash('sha256', secret).slice(0, 8)}`;
  const isSecure = publicOrigin(settings).startsWith('https:');
  const { api } = betterAuth({
    baseURL: publicOrigin(settings),
    secret,
    database: prismaAdapter(db, { provider: 'postgresql' }),
    telemetry: { enabled: false },
    logger: {
      level: 'error',
      log: (_level, _words, err: unknown) => log.error({ err }, 'Sessions failed'),
    },
    user: {
      modelName: 'person',
      additionalFields: {
        role: { type: 'string', input: false },
        agentId: LIMIT_FIELD,
        userId: LIMIT_FIELD,
      },
    },
    emailAndPassword: {
      enabled: true,
      disableSignUp: true,
      maxPasswordLength: ACCESS_LIMITS.maxPasswordChars,
    },
    session: { expiresIn: ACCESS_LIMITS.sessionMs / 1000, disableSessionRefresh: true },
    advanced: { cookiePrefix, useSecureCookies: isSecure, ipAddress: { disableIpTracking: true } },
    plugins: [
      magicLink({
        expiresIn: ACCESS_LIMITS.ownerLinkMs / 1000,
        storeToken: 'hashed',
        disableSignUp: true,
        sendMagicLink: ({ token, metadata }) => (metadata as Delivery).deliver(token),
      }),
    ],
  });

  async function admit(response: Response): Promise<SignedIn | null> {
    if (!response.ok) return null;
    const { user } = (await response.json()) as { user: Parameters<typeof toCaller>[0] };
    const now = new Date();
    await db.person.updateMany({ where: { id: user.id }, data: { lastSignInAt: now } });
    await db.session.deleteMany({ where: { expiresAt: { lt: now } } });
    return { caller: toCaller(user), cookies: response.headers.getSetCookie() };
  }

  return {
    cookiePrefix,
    secret,
    isSecure,
    issueToken: (email) =>
      new Promise((deliver, reject) => {
        const body = { email, metadata: { deliver } };
        api.signInMagicLink({ body, headers: new Headers() }).catch(reject);
      }),
    redeemToken: async (token, headers) =>
      admit(await api.magicLinkVerify({ query: { token }, headers, asResponse: true })),
    async signIn(body) {
      const checked = await readPasswordHash(db, body.email);
      const response = await api.signInEmail({ body, asResponse: true });
      // A password that was replaced while it was being checked must not open a session.
      return checked === (await readPasswordHash(db, body.email)) ? admit(response) : null;
    },
    async findSession(headers) {
      const found = await api.getSession({ headers });
      if (!found) return null;
      return { id: found.session.id, personId: found.user.id, caller: toCaller(found.user) };
    },
    async signOut(headers) {
      const response = await api.signOut({ headers, asResponse: true });
      return { cookies: response.headers.getSetCookie() };
    },
  };
}

/** A link is printed, not mailed, so its token goes straight back to whoever asked for it. */
interface Delivery {
  deliver(token: string): void;
}
