import { citedNumbers, escapeMarkdown } from '@/lib/core/chat/citations';
import { shorten } from '@/lib/core/label';
import { sharedTerms } from '@/lib/core/runs/input-summary';
import { termsOf } from '@/lib/core/text/terms';
import type { Desk } from '../../working';

/** A call that has been made, and what it gave. */
export interface Finding {
  tool: string;
  argument: string;
  /** The piece of the input that led to it. */
  piece?: number;
  result: string;
}

const QUOTE_CHARS = 320;
const QUOTES_PER_QUERY = 3;
const LINES_PER_ARTIFACT = 4;
const CITED_LINE = /^- .*\[\d+\]$/gm;

/** Recall also returns what is merely near. A briefing quotes what has the query's words. */
function quotesFor(desk: Desk, { argument, result }: Finding, quoted: Set<number>): string[] {
  const needed = termsOf(argument).length > 4 ? 2 : 1;
  return citedNumbers(result)
    .flatMap((number) => desk.memories.filter((memory) => memory.number === number))
    .filter(({ number, text }) => !quoted.has(number) && sharedTerms(argument, text) >= needed)
    .slice(0, QUOTES_PER_QUERY)
    .map(({ number, text }) => {
      quoted.add(number);
      return `- ${escapeMarkdown(shorten(text, QUOTE_CHARS))} [${number}]`;
    });
}

function fromMemory(desk: Desk, recalls: Finding[]): string[] {
  const quoted = new Set<number>();
  const points = recalls.filter(({ piece }) => piece !== undefined);
  const onPoints = points.flatMap((finding) => {
    const before = [...quoted];
    const quotes = quotesFor(desk, finding, quoted);
    const again = citedNumbers(finding.result).filter((number) => before.includes(number));
    const otherwise =
      again.length > 0
        ? `Nothing beyond what is quoted above. ${again.map((n) => `[${n}]`).join('')}`
        : 'I remember nothing on this.';
    const point = `> ${escapeMarkdown(finding.argument)} (input, piece ${finding.piece})`;
    return [point, quotes.join('\n') || otherwise];
  });
  const others = recalls
    .filter(({ piece }) => piece === undefined)
    .flatMap((finding) => quotesFor(desk, finding, quoted));
  return [
    ...(quoted.size === 0 && recalls.length > 0 ? ['**I remember nothing on this matter.**'] : []),
    ...onPoints,
    ...(others.length > 0 ? [points.length > 0 ? '## Also' : '## What I remember'] : []),
    others.join('\n'),
  ];
}

function fromEarlierTasks({ artifacts }: Desk, findings: Finding[]): string[] {
  return artifacts.flatMap(({ name, task }) => {
    const read = findings.find((each) => each.tool === 'read_artifact' && each.argument === name);
    const lines = read?.result.match(CITED_LINE) ?? [];
    const more = lines.length - LINES_PER_ARTIFACT;
    const file = escapeMarkdown(name);
    return [
      `## ${escapeMarkdown(task)}`,
      lines.slice(0, LINES_PER_ARTIFACT).join('\n') ||
        (read ? `${file} cites no memory.` : `See ${file}, which was not read for this.`),
      more > 0 ? `${more} more in ${file}.` : '',
    ];
  });
}

/** Quotation only: each point of the input beside what the agent remembers of it. */
export function writeBriefing(desk: Desk, findings: Finding[]): string {
  const author = escapeMarkdown(desk.agent.name);
  const recalls = findings.filter(({ tool }) => tool === 'recall');
  return [
    `# ${escapeMarkdown(desk.task.title)}`,
    `*A briefing by ${author}, made without a language model: it quotes memories and draws no conclusions.*`,
    ...fromMemory(desk, recalls),
    ...fromEarlierTasks(desk, findings),
  ]
    .filter(Boolean)
    .join('\n\n');
}
