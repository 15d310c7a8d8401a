import { escapeMarkdown } from '@/lib/core/chat/citations';
import { artifactLinkOf } from '@/lib/core/runs/artifact-link';
import type { Desk } from '../../working';
import { quotesFor, repeats, type Quote } from './quotes';

/** A call that has been made, and what it gave. */
interface Finding {
  tool: string;
  argument: string;
  /** The piece of the input that led to it. */
  piece?: number;
  result: string;
}

const QUOTES_PER_QUERY = 3;
const LINES_PER_ARTIFACT = 6;
const CITED_LINE = /^- .*\[\d+\]$/gm;
/** The newest quotation on each point. */
const FIRST_CITED_LINE = /(?<=\n\n)- .*\[\d+\]$/gm;
const DAY = new Intl.DateTimeFormat('en-GB', { dateStyle: 'medium', timeZone: 'UTC' });

/** Dated and the newest first, so that what was said once does not read as what holds now. */
function listOf(quotes: Quote[]): string {
  return quotes
    .toSorted((one, other) => other.date.localeCompare(one.date))
    .map(({ date, source, text, number }) => {
      const origin = `${DAY.format(new Date(date))}, ${escapeMarkdown(source)}`;
      return `- *${origin}:* ${escapeMarkdown(text)} [${number}]`;
    })
    .join('\n');
}

function fromMemory(desk: Desk, recalls: Finding[]): string[] {
  const quoted: Quote[] = [];
  const take = (quotes: Quote[]): Quote[] => {
    const fresh = quotes
      .filter((quote) => !quoted.some((other) => repeats(quote, other)))
      .slice(0, QUOTES_PER_QUERY);
    quoted.push(...fresh);
    return fresh;
  };

  const points = recalls.filter(({ piece }) => piece !== undefined);
  const onPoints = points.flatMap(({ argument, piece, result }) => {
    const quotes = quotesFor(desk, argument, result);
    const otherwise =
      quotes.length > 0 ? 'Nothing beyond what is quoted above.' : 'I remember nothing on this.';
    const point = `> ${escapeMarkdown(argument)} (input, piece ${piece})`;
    return [point, listOf(take(quotes)) || otherwise];
  });
  const others = recalls
    .filter(({ piece }) => piece === undefined)
    .flatMap(({ argument, result }) => take(quotesFor(desk, argument, result)));
  return [
    ...(quoted.length === 0 && recalls.length > 0
      ? ['**I remember nothing on this matter.**']
      : []),
    ...onPoints,
    ...(others.length > 0 ? [points.length > 0 ? '## Also' : '## What I remember'] : []),
    listOf(others),
  ];
}

function fromEarlierTasks({ artifacts }: Desk, findings: Finding[]): string[] {
  return artifacts.flatMap(({ name, task, taskKey }) => {
    const read = findings.find((each) => each.tool === 'read_artifact' && each.argument === name);
    const lines = read?.result.match(FIRST_CITED_LINE)?.slice(0, LINES_PER_ARTIFACT) ?? [];
    const more = (read?.result.match(CITED_LINE)?.length ?? 0) - lines.length;
    const file = `[${escapeMarkdown(name)}](${artifactLinkOf(taskKey)})`;
    return [
      `## ${escapeMarkdown(task)}`,
      lines.join('\n') ||
        (read ? `No memory is cited in ${file}.` : `See ${file}, which was not read for this.`),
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
