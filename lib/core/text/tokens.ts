/** In thirds of a token. Prose runs to about four letters a token; ids and other scripts to far fewer. */
function costOf(code: number): number {
  if (code === 0x20 || (code >= 0x61 && code <= 0x7a)) return 1;
  return code < 0x800 ? 3 : 5;
}

/** Errs on the high side, since no one tokenizer serves every model. */
export function estimateTokens(text: string): number {
  let thirds = 0;
  for (let i = 0; i < text.length; i++) thirds += costOf(text.charCodeAt(i));
  return Math.ceil(thirds / 3);
}

/** The longest start of `text` that is estimated at `maxTokens` or fewer. */
export function clipToTokens(text: string, maxTokens: number): string {
  let end = 0;
  for (let room = maxTokens * 3; end < text.length; end++) {
    room -= costOf(text.charCodeAt(end));
    if (room < 0) break;
  }
  return text.slice(0, end).replace(/\p{Cs}$/u, '');
}
