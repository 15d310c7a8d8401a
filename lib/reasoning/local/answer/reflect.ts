import { escapeMarkdown } from '@/lib/core/chat/citations';
import { ATTRIBUTE_GROUPS, describeAttribute } from '@/lib/core/facts/attributes';
import { labelOf } from '@/lib/core/label';
import type { Citable } from '../../answering';
import { listOf, statementOf, type Voice } from './voice';

/** Fewer facts than this read better without headings. */
const GROUPED_FROM = 7;
const BRIEF_FACTS = 6;
const BULLETS = { bullets: true };
const DISPUTED = ' (Another memory disagrees, and the two wait in Review.)';

export function tellOverview(memories: readonly Citable[], voice: Voice): string[] {
  const known = memories.filter(({ reason, outdated }) => reason === 'overview' && !outdated);
  if (known.length === 0)
    return ['I know nothing about you yet. Tell me something, and I will remember it.'];
  const facts = known
    .filter(({ state }) => state.kind === 'fact')
    .slice(0, voice.brief ? BRIEF_FACTS : undefined);
  const list = (some: Citable[]): string =>
    listOf(
      some.map((each) => statementOf(each, voice) + (each.doubt ? DISPUTED : '')),
      BULLETS,
    );
  const groupOf = ({ state }: Citable): string =>
    (voice.isUser(state.subject) && describeAttribute(state.attribute ?? '')?.group) ||
    'other things';
  const sections = [...ATTRIBUTE_GROUPS, 'other things'].flatMap((group) => {
    const members = facts.filter((fact) => groupOf(fact) === group);
    return members.length > 0
      ? [`**${group[0]!.toUpperCase()}${group.slice(1)}**`, list(members)]
      : [];
  });
  const themes = known
    .filter(({ state }) => state.kind !== 'fact')
    .map(({ state, number }) => `${escapeMarkdown(labelOf(state))} [${number}]`);
  return [
    `This is what I remember best${voice.address}.`,
    ...(facts.length >= GROUPED_FROM ? sections : [list(facts)]),
    ...(themes.length > 0 ? ['**What keeps coming up**', listOf(themes, BULLETS)] : []),
  ].filter(Boolean);
}

export function tellDoubts(memories: readonly Citable[], voice: Voice): string[] {
  const doubts = new Set(memories.flatMap(({ doubt }) => doubt ?? []));
  if (doubts.size === 0) {
    return [
      'Nothing that I remember is in doubt: no two memories disagree, and none rests on little evidence.',
    ];
  }
  return [...doubts].flatMap((doubt) => [
    `${doubt}:`,
    listOf(
      memories.filter((each) => each.doubt === doubt).map((each) => statementOf(each, voice)),
      BULLETS,
    ),
  ]);
}
