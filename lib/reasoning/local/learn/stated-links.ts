import type { RelationType } from '@/lib/core/schemas/relation';
import type { RelationProposal } from '../../consolidation';
import type { Parsed } from '../language/parse';
import type { Theme } from './themes';

export type Typed = Omit<RelationProposal, 'strength'>;

/** The words between two phrases, in their dictionary forms, that state a relation. */
const PATTERNS: { between: RegExp; type: RelationType; isReversed?: boolean }[] = [
  {
    between:
      /^(cause|lead to|result in|trigger|bring on|set off|worsen|give (me|us|him|her|them|i|we))$/,
    type: 'causes',
  },
  {
    between: /^(because of|due to|cause by|trigger by|come from|result from)$/,
    type: 'causes',
    isReversed: true,
  },
  { between: /^((as )?part of|belong to|component of)$/, type: 'part_of' },
  { between: /^(include|consist of|contain)$/, type: 'part_of', isReversed: true },
  { between: /^((kind|type|form|sort) of)$/, type: 'specializes' },
  { between: /^(such as|especially)$/, type: 'generalizes' },
  { between: /^(mean|imply|require|need|depend on|call for)$/, type: 'implies' },
  { between: /^(at|during|in|on)$/, type: 'context_of', isReversed: true },
];

const SKIPPED_POS = new Set(['DET', 'AUX', 'ADJ']);
const SKIPPED_WORDS = /^(my|our|your|his|her|their|its|really|often|always|also|,)$/;

export function pairOf(one: Theme, other: Theme): string {
  return [one.id, other.id].sort().join('\n');
}

/** Relations that a sentence states outright. A question or a denial states none. */
export function findStated(
  themes: readonly Theme[],
  corpus: readonly Parsed[],
): Map<string, Typed> {
  const byKey = new Map(themes.map((theme) => [theme.key, theme]));
  const stated = new Map<string, Typed>();
  for (const { text, words, mentions, isAside } of corpus.flatMap(({ sentences }) => sentences)) {
    const named = mentions.flatMap((mention) => {
      const theme = byKey.get(mention.key);
      return theme && mention.isWhole ? [{ ...mention, theme }] : [];
    });
    if (named.length < 2 || isAside || /\?$|n't\b|\b(not?|never|if)\b/i.test(text)) continue;
    named.slice(1).forEach((second, i) => {
      const first = named[i];
      if (!first || first.theme === second.theme) return;
      const between = words
        .slice(first.end, second.start)
        .filter(
          ({ pos, text }) =>
            text === 'due' ||
            text === 'such' ||
            !(SKIPPED_POS.has(pos) || SKIPPED_WORDS.test(text)),
        )
        .map(({ lemma }) => lemma)
        .join(' ');
      const pattern = PATTERNS.find((each) => each.between.test(between));
      if (!pattern) return;
      const [from, to] = pattern.isReversed ? [second, first] : [first, second];
      const reason = 'A sentence in their sources says so.';
      stated.set(pairOf(from.theme, to.theme), {
        source: from.theme.id,
        target: to.theme.id,
        type: pattern.type,
        reason,
      });
    });
  }
  return stated;
}
