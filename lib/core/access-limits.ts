import { DAY_MS, MINUTE_MS } from './durations';

/** docs/access.md states these. */
export const ACCESS_LIMITS = {
  minPasswordChars: 10,
  maxPasswordChars: 128,
  emailChars: 254,
  /** Of a request to sign in, or to change an account. */
  formBytes: 16 * 1024,
  sessionMs: 30 * DAY_MS,
  ownerLinkMs: DAY_MS,
  invitationMs: 7 * DAY_MS,
  resetMs: DAY_MS,
  /** How long a browser is known for the account that it last signed in to. */
  knownBrowserMs: 365 * DAY_MS,
  /** How far a key's `lastUsedAt` may lag. */
  keyUseStepMs: MINUTE_MS,
  guessWindowMs: 15 * MINUTE_MS,
  /** Wrong passwords in that window. */
  guesses: { accountFromAddress: 10, address: 50, account: 50, knownBrowser: 10 },
} as const;
