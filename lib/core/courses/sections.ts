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

/** A heading that heads nothing, such as a callout in large type, is read as text. */
export function sectionsOf(blocks: readonly Block[]): Section[] {
  const kept = blocks.filter(({ level, text }) => level !== undefined || WORDED.test(text));
  const sections: Section[] = [{ above: [], texts: [] }];
  if (kept.every(({ level }) => level !== undefined)) return sections;
  for (const [i, block] of kept.entries()) {
    const last = sections.at(-1)!;
    const next = kept[i + 1];
    if (block.level !== undefined && next && (next.level ?? Infinity) > block.level) {
      const above = last.heading && last.texts.length === 0 ? [...last.above, last.heading] : [];
      sections.push({ heading: block, above, texts: [] });
    } else if (WORDED.test(block.text)) {
      last.texts.push(block.text);
    }
  }
  return sections;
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
