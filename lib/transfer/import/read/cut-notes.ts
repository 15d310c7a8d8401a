// Every word of a document ends up in a note: a heading in its title, or failing that in its text.
import type { Block } from '@/lib/core/courses/blocks';
import { packPassages } from '@/lib/core/courses/textbook';
import { shorten } from '@/lib/core/label';
import { LIMITS } from '@/lib/core/limits';

interface Note {
  title: string;
  text: string;
}

interface Section {
  /** The innermost one above it. */
  heading?: Block;
  title: string;
  texts: string[];
}

/** `name` is the document's, which leads each title. */
export function cutNotes(all: readonly Block[], name: string): Note[] {
  const blocks = all.filter(({ text }) => /[\p{L}\p{N}\p{So}]/u.test(text));
  const sections: Section[] = [];
  let above: Block[] = [];
  /** The headings since the last text. */
  let fresh: string[] = [];
  for (const [i, block] of blocks.entries()) {
    const { text, level } = block;
    if (level !== undefined) {
      above = above.filter((heading) => heading.level! < level);
      const next = blocks[i + 1];
      if (next && (next.level ?? Infinity) > level) {
        above.push({ text: shorten(text, LIMITS.nameChars), level });
        fresh.push(text);
        continue;
      }
    }
    const heading = above.at(-1);
    if (sections.length === 0 || sections.at(-1)!.heading !== heading) {
      const title = titleOf(name, above);
      sections.push({ heading, title, texts: fresh.filter((each) => !title.includes(each)) });
      fresh = [];
    }
    sections.at(-1)!.texts.push(text);
  }
  return sections.flatMap(({ title, texts }) =>
    packPassages(texts).map((text) => ({ title, text })),
  );
}

function titleOf(name: string, headings: readonly Block[]): string {
  const plain = (text = ''): string => text.toLowerCase().replace(/[^\p{L}\p{N}]/gu, '');
  const parts = headings.map(({ text }) => text);
  if (name && plain(name) !== plain(parts[0])) parts.unshift(name);
  return shorten(parts.join(' › '), LIMITS.nameChars);
}
