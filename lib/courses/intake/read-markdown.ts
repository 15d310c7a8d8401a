import { setImmediate } from 'node:timers/promises';
import type { Nodes } from 'mdast';
import { fromMarkdown } from 'mdast-util-from-markdown';
import { unwrap, type Block } from '@/lib/core/courses/blocks';

const FRONT_MATTER = /^---\n\w+:[^]*?\n---\n/;
const DEFINITION = /^\[[^[\]\n^]{1,100}\]:/gm;
const FENCE = /^\s*(`{3,}(?!.*`)|~{3,})/;
const SLICE_CHARS = 20_000;
const MOST_DEFINITIONS = 500;

/** The words of a Markdown text: no images, link targets, emphasis or tags. Code stays marked. */
export async function blocksOfMarkdown(text: string): Promise<Block[]> {
  // A link may be defined in another slice than the one that uses it.
  const labels = (text.match(DEFINITION) ?? []).slice(0, MOST_DEFINITIONS);
  const definitions = labels.map((label) => `${label} x\n`).join('');
  const slices: Block[][] = [];
  for (const slice of slicesOf(text.replace(FRONT_MATTER, ''))) {
    slices.push(blocksOf(fromMarkdown(`${definitions}\n${slice}`)));
    await setImmediate();
  }
  return slices.flat().filter((block) => block.text);
}

/** Parsing a book at once would hold up every other request. A cut falls between blocks if it can. */
function* slicesOf(text: string): Generator<string> {
  let slice = '';
  let fence: string | undefined;
  let followsBlank = false;
  for (const line of text.split('\n')) {
    const most = followsBlank ? SLICE_CHARS : 2 * SLICE_CHARS;
    if (!fence && slice.length > most && /^\S/.test(line)) {
      yield slice;
      slice = '';
    }
    slice += `${line}\n`;
    followsBlank = line.trim() === '';
    const mark = FENCE.exec(line)?.[1];
    if (!fence) fence = mark;
    else if (mark?.startsWith(fence)) fence = undefined;
  }
  yield slice;
}

function blocksOf(node: Nodes): Block[] {
  switch (node.type) {
    case 'heading':
      return [{ text: wordsIn(node).replaceAll('`', '').trim(), level: node.depth }];
    case 'paragraph':
      return [{ text: unwrap(wordsIn(node)).trim() }];
    case 'code':
      return [{ text: `\`\`\`\n${node.value}\n\`\`\`` }];
    case 'html':
      return [{ text: unwrap(node.value.replace(/<[^<>]*>/g, ' ')).trim() }];
    case 'list':
      return node.children.flatMap((item, i) => {
        const [first, ...rest] = blocksOf(item).filter(({ text }) => text);
        const marker = node.ordered ? `${(node.start ?? 1) + i}.` : '-';
        return first ? [{ text: `${marker} ${first.text}` }, ...rest] : [];
      });
    default:
      return 'children' in node ? node.children.flatMap(blocksOf) : [];
  }
}

function wordsIn(node: Nodes): string {
  if (node.type === 'text') return node.value;
  if (node.type === 'inlineCode') return `\`${node.value}\``;
  if (node.type === 'break') return '\n';
  return 'children' in node ? node.children.map(wordsIn).join('') : '';
}
