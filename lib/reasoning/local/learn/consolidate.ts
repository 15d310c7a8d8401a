import { setImmediate } from 'node:timers/promises';
import { isConclusionTheme } from '@/lib/core/theme';
import type { Embedder } from '@/lib/embedding/embedder';
import type { Batch, Evidence, Proposals } from '../../consolidation';
import { findContradictions } from './contradictions';
import { fileUnderTopics, maxBy } from './file-topics';
import { formByMeaning } from './form-by-meaning';
import { formByPhrase } from './form-by-phrase';
import { linkConclusions, proposalOf, themesOfConclusions } from '../general/propose';
import { findProcedures } from './how-to';
import { linkThemes } from './link-themes';
import { openMeanings, type Meanings } from './meanings';
import { parseAll, type Parsed } from '../language/parse';
import { collectSubjects, type Subject } from './subjects';
import { summarise } from './summarise';
import { addEvidence, BEARS_ON, themeOfKnown, type Theme } from './themes';

/**
 * Conclusions come first, since they say most. Then known subjects take their evidence, and recurring
 * phrases and like meanings form new ones.
 */
export async function consolidate(batch: Batch, embedder: Embedder): Promise<Proposals> {
  // A fact that was drawn from a message would count that message's subjects twice.
  const isTold = ({ isDrawn, kind }: Evidence): boolean => !isDrawn && kind !== 'note';
  const fresh = new Set(await parseAll(batch.fresh.filter(isTold)));
  const corpus = [...(await parseAll(batch.earlier.filter(isTold))), ...fresh];
  const subjects = collectSubjects(corpus);
  const meanings = await openMeanings(embedder);
  const concluded = await themesOfConclusions(batch, meanings);
  const themes = batch.concepts.filter(({ theme }) => !isConclusionTheme(theme)).map(themeOfKnown);
  await meanings.learn([...themes, ...concluded].map(({ label }) => label));
  const roomLeft = (): number =>
    batch.room - [...themes, ...concluded].filter(({ known }) => !known).length;

  joinByPhrase(subjects, themes, fresh);
  await formByPhrase(subjects, themes, { fresh, corpus, room: roomLeft() }, meanings);
  await joinByMeaning(subjects, themes, fresh, meanings);
  const explained = new Set(concluded.flatMap(({ members }) => [...members]));
  await formByMeaning(themes, { fresh, corpus, room: roomLeft(), explained }, meanings);

  // A deleted concept has taken its evidence like any other, so that no new one forms from it.
  const isLive = ({ known }: Theme): boolean => known?.standing !== 'deleted';
  const [named, stated] = [themes.filter(isLive), concluded.filter(isLive)];
  const filed = [...stated.filter(({ conclusion }) => conclusion.kind === 'concept'), ...named];
  const topics = await fileUnderTopics(filed, batch.topics, meanings);
  const concepts = stated.flatMap((theme) => proposalOf(theme, topics.get(theme) ?? null));
  for (const theme of named) {
    const { id, key, label, known } = theme;
    // One that no longer lists all its sources may have counted earlier evidence already.
    const listsAll = !known || known.instances <= known.sources.length;
    const added = theme.added.filter((each) => listsAll || fresh.has(each));
    if (added.length === 0 || known?.standing === 'fixed') continue;
    const evidence = [...(known ? await batch.sourcesOf(known) : []), ...added];
    concepts.push({
      ...summarise(label, evidence, (known?.instances ?? 0) + added.length),
      id,
      kind: known?.kind ?? 'concept',
      theme: key,
      sources: added.map((each) => each.id),
      topic: topics.get(theme) ?? null,
    });
    await setImmediate();
  }
  const relations = [
    ...(await findContradictions(batch)),
    ...linkConclusions(stated, named, batch.concepts, meanings),
    ...(await linkThemes(named, corpus, meanings)),
  ];
  return { concepts, procedures: findProcedures(batch), relations, retirements: [] };
}

function joinByPhrase(
  subjects: readonly Subject[],
  themes: readonly Theme[],
  fresh: Set<Parsed>,
): void {
  const byKey = new Map(subjects.map((subject) => [subject.key, subject]));
  for (const theme of themes) {
    addEvidence(theme, byKey.get(theme.key)?.evidence.filter((each) => fresh.has(each)) ?? []);
  }
}

/** New evidence that names something, but no theme, joins the theme that is nearest to it. */
async function joinByMeaning(
  subjects: readonly Subject[],
  themes: readonly Theme[],
  fresh: Set<Parsed>,
  meanings: Meanings,
): Promise<void> {
  for (const parsed of new Set(subjects.flatMap(({ raisedIn }) => raisedIn))) {
    if (!fresh.has(parsed) || themes.some(({ members }) => members.has(parsed.id))) continue;
    const likenessTo = ({ label }: Theme): number =>
      meanings.likeness(meanings.of(label), parsed.vector);
    const nearest = maxBy(themes, likenessTo);
    if (nearest && likenessTo(nearest) >= BEARS_ON) addEvidence(nearest, [parsed]);
    await setImmediate();
  }
}
