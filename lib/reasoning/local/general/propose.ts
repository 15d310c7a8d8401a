import { isConclusionTheme, themeOfLabel } from '@/lib/core/theme';
import type {
  Batch,
  ConceptProposal,
  Evidence,
  KnownConcept,
  RelationProposal,
} from '../../consolidation';
import type { Meanings } from '../learn/meanings';
import { parseAll } from '../language/parse';
import { labelLikeness, sharedMembers, type Theme } from '../learn/themes';
import { conclude } from './conclude';
import type { Conclusion } from './conclusion';

/** A subject this near to a conclusion's is its setting, if they also share evidence. */
const KINDRED = 0.45;

/** Its `members` include its facts' messages, by which it is linked to subjects. */
type Concluded = Theme & { conclusion: Conclusion };

/** The conclusions that a batch adds to, or newly forms. */
export async function themesOfConclusions(batch: Batch, meanings: Meanings): Promise<Concluded[]> {
  const concepts = batch.concepts.filter(({ theme }) => isConclusionTheme(theme));
  const byTheme = new Map(concepts.map((concept) => [concept.theme, concept]));
  const fresh = new Set(batch.fresh.map(({ id }) => id));
  const isFresh = ({ id }: Evidence): boolean => fresh.has(id);
  const evidence = [...batch.related, ...batch.earlier, ...batch.fresh];
  for (const concept of concepts) evidence.push(...(await batch.sourcesOf(concept)));
  const distinct = [...new Map(evidence.map((each) => [each.id, each])).values()];
  distinct.sort((one, other) => Date.parse(one.at) - Date.parse(other.at));

  const themes: Concluded[] = [];
  for (const conclusion of await conclude(distinct, new Set(byTheme.keys()), meanings, isFresh)) {
    if (![...conclusion.evidence, ...conclusion.deniedBy].some(isFresh)) continue;
    const known = byTheme.get(conclusion.theme);
    themes.push({
      id: known?.id ?? `new:${conclusion.theme}`,
      key: conclusion.theme,
      label: conclusion.subject,
      known,
      members: new Set(conclusion.evidence.flatMap(({ id, sources = [] }) => [id, ...sources])),
      added: await parseAll(conclusion.evidence.filter(({ id }) => !known?.sources.includes(id))),
      conclusion,
    });
  }
  return themes;
}

export function proposalOf(theme: Concluded, topic: string | null): ConceptProposal[] {
  const { id, added, conclusion } = theme;
  const { kind, wording } = conclusion;
  const sources = added.map((each) => each.id);
  return added.length > 0
    ? [
        {
          ...wording,
          id,
          kind,
          theme: theme.key,
          sources,
          topic: kind === 'schema' ? 'Habits' : topic,
        },
      ]
    : [];
}

/** A conclusion generalises the subjects that are its instances, and contradicts what denies it. */
export function linkConclusions(
  concluded: readonly Concluded[],
  subjects: readonly Theme[],
  known: readonly KnownConcept[],
  meanings: Meanings,
): RelationProposal[] {
  return concluded.flatMap((theme) => {
    const { opposite, deniedBy } = theme.conclusion;
    const rival =
      concluded.find(({ key }) => key === opposite) ?? known.find((c) => c.theme === opposite);
    const contradictions = [...deniedBy, ...(rival ? [rival] : [])].map(
      ({ id }): RelationProposal => ({
        source: id,
        target: theme.id,
        type: 'contradicts',
        strength: 0.8,
        reason: 'Both cannot hold.',
      }),
    );
    return [...contradictions, ...subjects.flatMap((each) => linkTo(theme, each, meanings) ?? [])];
  });
}

function linkTo(
  theme: Concluded,
  subject: Theme,
  meanings: Meanings,
): RelationProposal | undefined {
  const { kind, instances } = theme.conclusion;
  const shared = sharedMembers(subject.members, theme.members);
  const name = themeOfLabel(subject.label);
  const down = { source: theme.id, target: subject.id, type: 'generalizes' } as const;
  if (instances.some((value) => ` ${themeOfLabel(value)}`.endsWith(` ${name}`))) {
    return { ...down, strength: 0.8, reason: 'It is one of the examples.' };
  }
  if (shared === 0) return undefined;
  if (kind === 'schema') return { ...down, strength: 0.6, reason: 'The habit shows in it.' };
  if (labelLikeness(theme, subject, meanings) < KINDRED) return undefined;
  const reason = 'It was concluded from talk about this subject.';
  return { source: subject.id, target: theme.id, type: 'context_of', strength: 0.5, reason };
}
