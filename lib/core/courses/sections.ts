import type { Block } from './blocks';

/** Headings that leave more than this share of the text in one chapter do not divide it. */
const LARGEST_CHAPTER = 0.75;
const WORDED = /[\p{L}\p{N}]/u;

export interface Section {
  heading?: Block;
  /** The headings straight above its own, which have no text but that of their sections. */
  above: Block[];
  texts: string[];
}

/**
 * Headings of one level in a row go with what the last of them heads. One, such as "Chapter 2"
 * before its name, is part of the title. More are a list: of contents where no such heading has
 * come yet, and else the section's first lines. A heading that heads nothing, such as a callout in
 * large type, is read as text.
 */
export function sectionsOf(blocks: readonly Block[]): Section[] {
  const kept = blocks.filter(({ level, text }) => level !== undefined || WORDED.test(text));
  const sections: Section[] = [{ above: [], texts: [] }];
  if (kept.every(({ level }) => level !== undefined)) return sections;
  const levels = new Set<number>();
  let leading: Block[] = [];
  for (const [i, block] of kept.entries()) {
    const last = sections.at(-1)!;
    const next = kept[i + 1];
    if (block.level !== undefined && block.level === next?.level) {
      leading.push(block);
      continue;
    }
    if (block.level !== undefined && next && (next.level ?? Infinity) > block.level) {
      const listed = leading.length > 1 ? textsOf(leading.splice(0)) : [];
      if (!levels.has(block.level)) addAll(last.texts, listed.splice(0));
      const outer = last.heading && last.texts.length === 0 ? [...last.above, last.heading] : [];
      sections.push({ heading: block, above: [...outer, ...leading], texts: listed });
      levels.add(block.level);
    } else {
      addAll(last.texts, textsOf([...leading, block]));
    }
    leading = [];
  }
  return sections;
}

function textsOf(blocks: readonly Block[]): string[] {
  return blocks.map(({ text }) => text).filter((text) => WORDED.test(text));
}

/** A book can have more lines than a call can have arguments. */
function addAll(texts: string[], more: readonly string[]): void {
  for (const text of more) texts.push(text);
}

export function chaptersOf(sections: readonly Section[], level: number): Section[][] {
  const chapters: Section[][] = [[]];
  for (const section of sections) {
    if ((section.heading?.level ?? Infinity) <= level) chapters.push([]);
    chapters.at(-1)!.push(section);
  }
  return chapters;
}

/** The highest level of heading that divides the text; failing that, the highest that recurs. */
export function chapterLevelOf(sections: readonly Section[]): number | null {
  const charsOf = (some: readonly Section[]): number =>
    some.flatMap(({ texts }) => texts).reduce((sum, text) => sum + text.length, 0);
  const all = sections.flatMap(({ heading }) => heading?.level ?? []).sort((a, b) => a - b);
  const levels = [...new Set(all.filter((level, i) => level === all[i + 1]))];
  const most = charsOf(sections) * LARGEST_CHAPTER;
  const divides = (level: number): boolean =>
    chaptersOf(sections, level).every((chapter) => charsOf(chapter) <= most);
  return levels.find(divides) ?? levels[0] ?? null;
}
