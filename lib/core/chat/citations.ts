/** Code, where `items[1]` cites nothing; an escaped sign; or `[1]` and `[1, 2]`, but no link. */
const TOKEN = /```[^]*?(?:```|$)|`[^`\n]*`|\\.|\[(\d{1,3}(?:, ?\d{1,3})*)\](?![(:])/g;

/** Puts what `replace` gives in the place of each number that an answer cites. */
export function replaceCitations(markdown: string, replace: (number: number) => string): string {
  return markdown.replace(TOKEN, (whole, numbers?: string) =>
    numbers ? numbers.split(',').map(Number).map(replace).join('') : whole,
  );
}

/** In the order of their first citation. */
export function citedNumbers(markdown: string): number[] {
  const numbers = new Set<number>();
  replaceCitations(markdown, (number) => {
    numbers.add(number);
    return '';
  });
  return [...numbers];
}

/** One line that Markdown shows as it is. */
export function escapeMarkdown(text: string): string {
  return text
    .replace(/\s+/g, ' ')
    .trim()
    .replace(/[\\`*_[\]<>|~&]|^[#+=-]|(?<=^\d{1,9})[.)]/g, '\\$&');
}
