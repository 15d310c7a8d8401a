import { termOf, termsOf } from '@/lib/core/text/terms';
import { wordsOf } from '@/lib/core/text/words';
import type { Offshoot, ShownTopic } from '../../tidying';
import type { Meanings } from '../learn/meanings';

const KINDRED_LIKENESS = 0.55;
const FEWEST_MEMBERS = 4;
const MOST_OFFSHOOTS = 3;

/** A shared word makes two labels kindred, also while there are no vectors. */
function kinshipOf(meanings: Meanings, one: string, other: string): number {
  const terms = termsOf(one);
  const sharesWord = termsOf(other).some((term) => terms.includes(term));
  const likeness = meanings.likeness(meanings.of(one), meanings.of(other));
  return sharesWord ? Math.max(likeness, KINDRED_LIKENESS) : likeness;
}

/** The largest families of kindred labels, as long as the topic keeps some concepts of its own. */
export async function splitTopic(
  { concepts }: ShownTopic,
  meanings: Meanings,
): Promise<Offshoot[]> {
  await meanings.learn(concepts);
  const kindred = concepts.map((one) =>
    concepts.map((other) => one === other || kinshipOf(meanings, one, other) >= KINDRED_LIKENESS),
  );
  const offshoots: Offshoot[] = [];
  let left = [...concepts.keys()];
  while (offshoots.length < MOST_OFFSHOOTS) {
    const [family] = left
      .map((head) => ({ head, members: left.filter((other) => kindred[head]?.[other]) }))
      .filter(
        ({ members }) => Math.min(members.length, left.length - members.length) >= FEWEST_MEMBERS,
      )
      .sort((one, other) => other.members.length - one.members.length);
    if (!family) break;
    const { head, members } = family;
    const labels = concepts.filter((_, i) => members.includes(i));
    offshoots.push({ name: nameOf(concepts[head] ?? '', labels), members });
    left = left.filter((i) => !members.includes(i));
  }
  return offshoots;
}

/** The word that most of the family share, or else the label that they are all close to. */
function nameOf(head: string, labels: string[]): string {
  const shared = wordsOf(head).find(
    (word) =>
      labels.filter((label) => termsOf(label).includes(termOf(word))).length > labels.length / 2,
  );
  const name = shared ?? head;
  return name.charAt(0).toUpperCase() + name.slice(1);
}

/** A tiny topic joins the host in which each of its concepts has kin. */
export async function joinTopics(
  tiny: ShownTopic[],
  hosts: ShownTopic[],
  meanings: Meanings,
): Promise<(number | null)[]> {
  await meanings.learn([...tiny, ...hosts].flatMap(({ name, concepts }) => [name, ...concepts]));
  return tiny.map(({ concepts }) => {
    const fits = hosts.map((host) => {
      const bestKin = (label: string): number =>
        Math.max(...[host.name, ...host.concepts].map((kin) => kinshipOf(meanings, label, kin)));
      return Math.min(...concepts.map(bestKin));
    });
    const best = Math.max(...fits);
    return best >= KINDRED_LIKENESS ? fits.indexOf(best) : null;
  });
}
