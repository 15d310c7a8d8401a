import type { Nodes } from 'mdast';
import { fromMarkdown } from 'mdast-util-from-markdown';
import { unwrap, type Block } from '@/lib/core/courses/blocks';

const FRONT_MATTER = /^---\n\w+:[^]*?\n---\n/;

/** The words of a Markdown text: no images, link targets, emphasis or tags. Code stays marked. */
export function blocksOfMarkdown(text: string): Block[] {
  return blocksOf(fromMarkdown(text.replace(FRONT_MATTER, ''))).filter((block) => block.text);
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
