import { chunksOf } from '../chunks';
import { shorten } from '../label';
import { LIMITS } from '../limits';
import { splitPassages } from '../text/passages';
import type { Block } from './blocks';
import { COURSE_LIMITS } from './limits';
import { chapterLevelOf, chaptersOf, sectionsOf, type Section } from './sections';

/** With its heading, a passage this long is one unit of search. */
const PASSAGE_CHARS = 680;
const PASSAGES_A_PART = 10;
const OPENING = 'Opening';

export interface Passage {
  chapter: number;
  /** Its chapter's title, then its section's. */
  title: string;
  text: string;
}

export interface Textbook {
  /** The heading that it opens with, when that is no chapter's. */
  title: string | null;
  chapters: string[];
  passages: Passage[];
}

export function cutTextbook(blocks: readonly Block[]): Textbook {
  const sections = sectionsOf(blocks);
  const level = chapterLevelOf(sections);
  const top = blocks[0]?.level;
  const isTitled =
    top !== undefined && blocks.slice(1).every((block) => (block.level ?? Infinity) > top);
  const title = isTitled ? titleOf(blocks[0]!.text) : null;
  const ownTitle = isTitled ? blocks[0] : undefined;
  if (level === null) return { title, ...inParts(sections, ownTitle) };

  const book: Textbook = { title, chapters: [], passages: [] };
  for (const chapter of chaptersOf(sections, level)) {
    const opener = chapter[0]?.heading;
    const name =
      opener?.level !== undefined && opener.level <= level ? titleOf(opener.text) : OPENING;
    const passages = chapter.flatMap(({ heading, above, texts }) => {
      const path = [...above, ...(heading ? [heading] : [])].filter(
        (each) => each !== ownTitle && each !== opener,
      );
      const outer = path.filter((each) => each.level! <= level);
      const inner = path.filter((each) => each.level! > level);
      const full = titleAlong([...outer, { text: name }, ...inner]);
      return packPassages(texts).map((text) => ({
        chapter: book.chapters.length,
        title: full,
        text,
      }));
    });
    if (passages.length === 0) continue;
    book.chapters.push(name);
    book.passages.push(...passages);
  }
  return withFewerChapters(book);
}

function titleOf(text: string): string {
  return shorten(text, COURSE_LIMITS.titleChars);
}

function titleAlong(path: readonly Block[]): string {
  return shorten(path.map(({ text }) => titleOf(text)).join(' › '), LIMITS.nameChars);
}

export function packPassages(texts: readonly string[]): string[] {
  const pieces = texts.flatMap((text) =>
    splitPassages(text).map(({ start, end }) => text.slice(start, end).trim()),
  );
  return chunksOf(pieces.filter(Boolean), Infinity, PASSAGE_CHARS, ({ length }) => length).map(
    (run) => run.join('\n\n'),
  );
}

function inParts(sections: readonly Section[], ownTitle?: Block): Omit<Textbook, 'title'> {
  const title = ownTitle && titleOf(ownTitle.text);
  const all = sections.flatMap(({ heading, above, texts }) =>
    packPassages(texts).map((text) => ({ heading, above, text })),
  );
  const size = Math.max(PASSAGES_A_PART, Math.ceil(all.length / COURSE_LIMITS.chapters));
  const parts = chunksOf(all, size);
  const chapters = parts.map((_, i) => (parts.length === 1 && title ? title : `Part ${i + 1}`));
  const passages = parts.flatMap((part, chapter) =>
    part.map(({ heading, above, text }) => ({
      chapter,
      title: heading
        ? titleAlong([...above.filter((each) => each !== ownTitle), heading])
        : chapters[chapter]!,
      text,
    })),
  );
  return { chapters, passages };
}

/** Neighbours are scored together. Their passages keep their own titles. */
function withFewerChapters(book: Textbook): Textbook {
  const size = Math.ceil(book.chapters.length / COURSE_LIMITS.chapters);
  if (size <= 1) return book;
  return {
    ...book,
    chapters: chunksOf(book.chapters, size).map((run) =>
      run.length > 1 ? `${run[0]} to ${run.at(-1)}` : run[0]!,
    ),
    passages: book.passages.map((each) => ({ ...each, chapter: Math.floor(each.chapter / size) })),
  };
}
