import { setImmediate } from 'node:timers/promises';
import type { Embedder } from '@/lib/embedding/embedder';
import type { Batch, ConceptProposal, Proposals } from '../consolidation';
import { fileUnderTopics, maxBy } from './file-topics';
import { formByMeaning } from './form-by-meaning';
import { formByPhrase } from './form-by-phrase';
import { linkThemes } from './link-themes';
import { openMeanings, type Meanings } from './meanings';
import { parseAll, type Parsed } from './parse';
import { collectSubjects, type Subject } from './subjects';
import { summarise } from './summarise';
import { addEvidence, BEARS_ON, themeOfKnown, type Theme } from './themes';

/** Known concepts take their evidence first; then recurring phrases, then like meanings, form new ones. */
export async function consolidate(batch: Batch, embedder: Embedder): Promise<Proposals> {
  const fresh = new Set(await parseAll(batch.fresh));
  const corpus = [...(await parseAll(batch.earlier)), ...fresh];
  const subjects = collectSubjects(corpus);
  const meanings = await openMeanings(embedder);
  const themes = batch.concepts.map(themeOfKnown);
  await meanings.learn(themes.map(({ label }) => label));

  joinByPhrase(subjects, themes, fresh);

  await formByPhrase(subjects, themes, { fresh, corpus, room: batch.room }, meanings);
  await joinByMeaning(subjects, themes, fresh, meanings);
  const room = batch.room - (themes.length - batch.concepts.length);
  await formByMeaning(themes, { fresh, corpus, room }, meanings);

  // A deleted concept has taken its evidence like any other, so that no new one forms from it.
  const live = themes.filter(({ known }) => known?.standing !== 'deleted');
  const topics = await fileUnderTopics(live, batch.topics, meanings);
  const concepts: ConceptProposal[] = [];
  for (const theme of live) {
    const { id, key, label, known } = theme;
    // One that no longer lists all its sources may have counted earlier evidence already.
    const listsAll = !known || known.instances <= known.sources.length;
    const added = theme.added.filter((each) => listsAll || fresh.has(each));
    if (added.length === 0 || known?.standing === 'fixed') continue;
    const evidence = [...(known ? await batch.sourcesOf(known) : []), ...added];
    concepts.push({
      ...summarise(label, evidence, (known?.instances ?? 0) + added.length),
      id,
      theme: key,
      sources: added.map((each) => each.id),
      topic: topics.get(theme) ?? null,
    });
    await setImmediate();
  }
  return { concepts, relations: await linkThemes(live, corpus, meanings) };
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
