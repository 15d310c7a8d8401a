import { termOf } from '@/lib/core/text/terms';
import { wordsOf } from '@/lib/core/text/words';
import type { Claim, Extractor } from '@/lib/reasoning/extraction';
import type { Example, Label } from './labels';

const AUTHOR = { subject: 'user:mira', name: 'Mira' };
const SENT_AT = '2025-05-14T10:00:00+02:00';

/** A value may have so many words more than its label: a date, or a phrase that narrows it. */
const SPARE_WORDS = 8;

function termsIn(text: string): string[] {
  return wordsOf(text)
    .filter((word) => !/^(?:an?|the)$/.test(word))
    .map(termOf);
}

function isSame(a: string, b: string): boolean {
  return termsIn(a).join() === termsIn(b).join();
}

function holds(value: string, wanted: string): boolean {
  const [has, needs] = [termsIn(value), termsIn(wanted)];
  if (needs.length === 0) return has.length === 0;
  return needs.every((term) => has.includes(term)) && has.length <= needs.length + SPARE_WORDS;
}

function matches(claim: Claim, label: Label): boolean {
  if (claim.type === 'forgetting') {
    return label.kind === 'forget' && label.values.some((each) => holds(claim.about, each));
  }
  const kind = claim.type === 'retraction' || claim.negated ? 'does not hold' : 'holds';
  const subjects = label.subjects.map((each) =>
    each === 'me' ? AUTHOR.subject : each.replace(/^my /, `${AUTHOR.name}'s `),
  );
  // "Our team" may be the team or Mira's team, and a qualifier in brackets only narrows an attribute.
  const unowned = claim.subject.replace(`${AUTHOR.name}'s `, '');
  const attribute = claim.attribute.replace(/ \(.*/, '');
  return (
    kind === label.kind &&
    subjects.some((each) => isSame(each, claim.subject) || isSame(each, unowned)) &&
    label.attributes.some((each) => isSame(each, attribute === 'value' ? 'is' : attribute)) &&
    label.values.some((each) => holds(claim.value, each))
  );
}

interface Outcome extends Example {
  claims: Claim[];
  wrong: Claim[];
  missed: Label[];
}

/** Each message is read alone, and each label is matched at most once. */
export async function judge(extractor: Extractor, example: Example): Promise<Outcome> {
  const message = {
    id: 'm',
    text: example.text,
    role: 'user',
    author: AUTHOR,
    at: SENT_AT,
  } as const;
  const excerpt = { messages: [message], earlier: [], known: [] };
  const claims = await extractor.extract(excerpt, new AbortController().signal);
  const open = new Set(example.labels);
  const wrong = claims.filter((claim) => {
    const label = [...open].find((each) => matches(claim, each));
    return !label || !open.delete(label);
  });
  return { ...example, claims, wrong, missed: [...open].filter(({ isOptional }) => !isOptional) };
}

export function scoreOf(
  outcomes: readonly Outcome[],
): Record<'facts' | 'precision' | 'recall', number> {
  const sum = (count: (outcome: Outcome) => number): number =>
    outcomes.reduce((total, each) => total + count(each), 0);
  const facts = sum(({ labels }) => labels.filter(({ isOptional }) => !isOptional).length);
  return {
    facts,
    precision: 1 - sum(({ wrong }) => wrong.length) / sum(({ claims }) => claims.length),
    recall: 1 - sum(({ missed }) => missed.length) / facts,
  };
}
