import { termOf, termsOf } from './terms';
import { wordsOf } from './words';

export const ERASED = '[erased]';

/** The words that only erased memories held, as terms. */
export interface Secret {
  terms: ReadonlySet<string>;
  /** Any one of these gives it away. */
  rare: ReadonlySet<string>;
  /** Those of the memory itself. All together give it away, however common each is. */
  gist: readonly string[];
}

export function narrowSecret(secret: Secret, keeps: (term: string) => boolean): Secret {
  return {
    terms: new Set([...secret.terms].filter(keeps)),
    rare: new Set([...secret.rare].filter(keeps)),
    gist: secret.gist.filter(keeps),
  };
}

export function givesAway({ terms, rare, gist }: Secret, text: string): boolean {
  if (terms.size === 0) return false;
  const said = new Set(termsOf(text));
  for (const term of said) if (rare.has(term)) return true;
  return gist.length > 0 && gist.every((term) => said.has(term));
}

/** `text` without the secret's words. In a script without spaces, the whole run goes. */
export function blankOut({ terms }: Secret, text: string): string {
  return text
    .replace(/\[erased\]|[\p{L}\p{N}\p{M}]+/gu, (run) =>
      wordsOf(run).some((word) => terms.has(word) || terms.has(termOf(word))) ? ERASED : run,
    )
    .replace(/\[erased\](?:[ -]\[erased\])+/g, ERASED);
}
