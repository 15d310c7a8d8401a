import { STOP_WORDS } from './stop-words';

/** A word and what numbers it: "P-21", "INV-2024-0117", "shelf 8", "hall A", "C#". */
const CODE = /\b([A-Za-z]{1,20})(?:[- ]?(\d+(?:-\d+){0,3})|[- ]([A-HJ-Z])|(\+\+|#))(?![\w'’]|-\d)/g;

interface Code {
  /** The mark of all that are numbered in this way. */
  series: string;
  code: string;
}

/** Codes of one series look alike to keywords and to vectors, yet each names another thing. */
export function codesIn(text: string): Code[] {
  return [...text.matchAll(CODE)].flatMap(([, word = '', ...rest]) => {
    const series = `#${word.toLowerCase()}`;
    if (STOP_WORDS.has(word.toLowerCase())) return [];
    return { series, code: `${series} ${rest.join('').toLowerCase()}` };
  });
}
