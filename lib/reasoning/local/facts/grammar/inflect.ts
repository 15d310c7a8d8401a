const THIRD_PERSON: Record<string, string> = { be: 'is', have: 'has' };
const WITH_YOU: Record<string, string> = { is: 'are', was: 'were', has: 'have', does: 'do' };

/** "carry" → "carries". */
export function thirdPersonOf(verb: string): string {
  if (Object.hasOwn(THIRD_PERSON, verb)) return THIRD_PERSON[verb]!;
  if (/[^aeiou]y$/.test(verb)) return `${verb.slice(0, -1)}ies`;
  return /(?:[sxz]|[cs]h|[dg]o)$/.test(verb) ? `${verb}es` : `${verb}s`;
}

/** "carries" → "carry". A verb in another form stays as it is. */
export function secondPersonOf(verb: string): string {
  const [, stem = verb, negation = ''] = /^(.+?)(n['’]t)$/.exec(verb) ?? [];
  if (Object.hasOwn(WITH_YOU, stem)) return WITH_YOU[stem]! + negation;
  if (/..ies$/.test(verb)) return `${verb.slice(0, -3)}y`;
  if (/(?:ss|x|zz|[cs]h|go|focus)es$/.test(verb)) return verb.slice(0, -2);
  return verb.replace(/(?<!s)s$/, '');
}

/** "live in" → "lives in", "does not live in". */
export function conjugate(phrase: string, isPlural: boolean, negated = false): string {
  const [verb = '', ...others] = phrase.split(' ');
  const finite = (base: string): string =>
    isPlural ? secondPersonOf(thirdPersonOf(base)) : thirdPersonOf(base);
  if (!negated) return [finite(verb), ...others].join(' ');
  return (verb === 'be' ? [finite(verb), 'not', ...others] : [finite('do'), 'not', phrase]).join(
    ' ',
  );
}

export function withCapital(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

export function articleFor(noun: string): string {
  return /^(?:[aeio]|u(?!ni|s[ea]|x))/i.test(noun) ? 'an' : 'a';
}
