import pluralize from 'pluralize';
import { termOf } from '@/lib/core/text/terms';
import { wordsOf } from '@/lib/core/text/words';
import type { Batch, Evidence, RelationProposal } from '../../consolidation';
import { namesCategory } from '../general/categories';
import { groupBySlot } from '../general/generalise';
import { kindsOf } from '../general/kinds';
import { statementsOf, type Statement } from '../general/statements';
import { oppositesOf } from '../language/wordnet';

/** A longer text says several things, and is not compared as a whole. */
const SENTENCE_CHARS = 300;

/** So that one fact among many alike does not flood Review. */
const PER_MEMORY = 2;

const NEGATION = /^(not|no|never|cannot|\w+n't)$/;
const IDLE = /^(the|an?|do|does|did|can|will|any|always|really|still|is|are|am)$/;

/** What happened at one time, or holds under a condition, rules out nothing else. */
const QUALIFIED =
  /\b(was|were|did|had|used to|if|when|whenever|unless|sometimes|might|may)(n't)?\b/i;

const AMOUNT = /^[\d.,]+ (\w+(?: old)?)$/;

interface Claim {
  id: string;
  /** Its words but for negation and grammar. */
  words: string[];
  isNegated: boolean;
  /** The word after "is". An opposite elsewhere names another thing: "the old pump", "the new pump". */
  predicate: string | undefined;
}

/** Pairs that cannot both hold, among the facts and the concepts that callers wrote. One is fresh. */
export async function findContradictions(batch: Batch): Promise<RelationProposal[]> {
  const fresh = new Set(batch.fresh.map(({ id }) => id));
  const all = [...batch.related, ...batch.earlier, ...batch.fresh].filter(
    ({ kind, isTemporary, text }) =>
      kind === 'fact' && !isTemporary && text.length <= SENTENCE_CHARS && !QUALIFIED.test(text),
  );
  const facts = [...new Map(all.map((fact) => [fact.id, fact])).values()];
  const written = batch.concepts
    .filter(({ standing, summary }) => standing === 'fixed' && summary.length <= SENTENCE_CHARS)
    .map(({ id, summary }) => ({ id, text: summary }));
  const leads = new Set([...fresh, ...written.map(({ id }) => id)]);
  const pairs = [
    ...byWording([...facts, ...written], leads),
    ...byParts(await statementsOf(facts), fresh),
  ];
  const counts = new Map<string, number>();
  const seen = new Set<string>();
  return pairs.flatMap(([source, target]) => {
    const key = [source, target].sort().join();
    if (seen.has(key) || (counts.get(source) ?? 0) >= PER_MEMORY) return [];
    seen.add(key);
    counts.set(source, (counts.get(source) ?? 0) + 1);
    return { source, target, type: 'contradicts', strength: 0.8, reason: 'Both cannot hold.' };
  });
}

function claimOf({ id, text }: Pick<Evidence, 'id' | 'text'>): Claim {
  // The "A" of "hall A" is no article.
  const words = wordsOf(
    text
      .replace(/\bno longer\b/i, 'not')
      .replace(/\b(love|enjoy)s\b/, 'likes')
      .replace(/\b(dislike|hate)s\b/, 'not likes')
      .replace(/(?<= )A\b/g, 'A1'),
  );
  return {
    id,
    words: words.filter((word) => !NEGATION.test(word) && !IDLE.test(word)),
    isNegated: words.some((word) => NEGATION.test(word)),
    predicate: /\b(?:is|are) (?:always )?(\w+)/i.exec(text)?.[1],
  };
}

/** Sentences that are the same but for a negation, or for one word and its opposite. */
function byWording(
  texts: readonly Pick<Evidence, 'id' | 'text'>[],
  leads: ReadonlySet<string>,
): [string, string][] {
  const claims = texts.map(claimOf).filter(({ words }) => words.length >= 2);
  const keyOf = (words: string[], isNegated: boolean): string =>
    [isNegated, ...words.map(termOf)].join(' ');
  const ids = new Map(claims.map(({ id, words, isNegated }) => [keyOf(words, isNegated), id]));
  return claims
    .filter(({ id }) => leads.has(id))
    .flatMap(({ id, words, isNegated, predicate }) => {
      const opposed = words.flatMap((word, i) =>
        isNegated || word !== predicate
          ? []
          : oppositesOf(word).map((other) => keyOf(words.with(i, other), false)),
      );
      return [keyOf(words, !isNegated), ...opposed].flatMap((key) => {
        const other = ids.get(key);
        return other ? [[id, other] satisfies [string, string]] : [];
      });
    });
}

/** Statements that affirm and deny one value, or give two values where only one can hold. */
function byParts(statements: readonly Statement[], fresh: ReadonlySet<string>): [string, string][] {
  return groupBySlot(statements.filter(({ condition }) => !condition)).flatMap((slot) => {
    const valued = slot.map((each) => ({
      ...each,
      terms: claimOf({ id: '', text: each.value }).words.map(termOf),
    }));
    return valued
      .filter(({ from }) => fresh.has(from.id))
      .flatMap((one) =>
        valued
          .filter((other) => other.from !== one.from && clash(one, other))
          .map((other): [string, string] => [one.from.id, other.from.id]),
      );
  });
}

type Valued = Statement & { terms: string[] };

/** To eat no meat is to eat no beef. A taste for a whole kind has room for exceptions. */
function denies(denial: Valued, affirmed: Valued): boolean {
  if (denial.terms.join() === affirmed.terms.join()) return true;
  if (denial.attribute === 'likes') return false;
  return kindsOf([affirmed.value, pluralize.singular(affirmed.value)]).some(
    ({ category, isSure }) => isSure && namesCategory(denial.value, category.name),
  );
}

function clash(one: Valued, other: Valued): boolean {
  if (one.isNegated !== other.isNegated)
    return one.isNegated ? denies(one, other) : denies(other, one);
  // Extraction has already settled which of its own values replace one another.
  if (one.isNegated || (one.from.isDrawn && other.from.isDrawn)) return false;
  const unit = AMOUNT.exec(one.value)?.[1];
  const isRecount = unit !== undefined && unit === AMOUNT.exec(other.value)?.[1];
  if (!one.isOneValued && !isRecount) return false;
  // "Leeds" and "north Leeds" are one value, told more or less exactly.
  const holds = (a: Valued, b: Valued): boolean => b.terms.every((term) => a.terms.includes(term));
  return !holds(one, other) && !holds(other, one);
}
