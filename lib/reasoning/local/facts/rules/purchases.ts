import { articleFor } from '../grammar/inflect';
import { isNameLike } from '../grammar/nouns';
import { after, implied, phrase } from '../grammar/phrases';
import type { Rule } from '../scene';
import { bare, soleItem } from '../values';
import { hasSense, oneOf } from '../grammar/vocabulary';
import { asName, stateOf } from '../wording';
import { events } from './events';

const GOT = phrase('^(?:got|bought|leased|picked up)(?= an? )');
const IN_EXCHANGE = /\b(?:sold|traded in|got rid of|scrapped)\b/;
const CAR_MAKE = oneOf(`audi bmw chevrolet chevy citro[eë]n dacia fiat ford honda hyundai jeep kia
  lexus mazda mercedes mitsubishi nissan opel peugeot polestar porsche renault [sš]koda subaru tesla
  toyota vauxhall volkswagen volvo vw`);
const CONDITION = /^(?:new|used|second-hand)$/;

/** "Got a Kia Niro", "sold the Canon, got a Nikon". Elsewhere "got an Uber" leaves nothing owned. */
export const purchases: Rule = (clause) => {
  const head = soleItem(after(clause.predicate, GOT) ?? [])?.head;
  if (!head || clause.negated) return null;
  const [make, ...model] = bare(head).filter(({ lower }) => !CONDITION.test(lower));
  if (!make) return null;
  // A Tesla charger is no car.
  const isCar =
    CAR_MAKE.test(make.lower) &&
    !model.some(({ lemma, isName }) => !isName && hasSense(lemma, 'noun.artifact'));
  if (!isCar && !(IN_EXCHANGE.test(clause.context) && isNameLike(make))) return null;
  const owned = [...implied(articleFor(make.lower)), ...asName([make, ...model])];
  const state = isCar
    ? stateOf(clause, 'drives', 'drive', owned)
    : stateOf(clause, 'has', 'have', head);
  return [state, ...(clause.base === 'buy' ? (events(clause) ?? []) : [])];
};
