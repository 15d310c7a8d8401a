import { after, around, implied, lowerOf, phrase, without } from '../grammar/phrases';
import type { Clause, Finding, Rule } from '../scene';
import type { Word } from '../grammar/tokens';
import { bare, itemsOf, mainPart } from '../values';
import { anyOf, hasSense, oneOf } from '../grammar/vocabulary';
import { isLasting, stateOf } from '../wording';

const CONDITION = phrase(
  anyOf(`\\w{3,}(?:itis|osis|emia|algia|pathy|phobia) diabetes asthma adhd autism ocd ptsd ibs pcos
  epilepsy eczema psoriasis migraines anxiety depression insomnia apno?ea dyslexia cancer dementia
  hypertension blood_pressure cholesterol disease disorder syndrome tinnitus gout lupus anaemia
  crohn'?s parkinson'?s alzheimer'?s hay_?fever vertigo (?:back|chronic|knee)_pain pacemaker
  bad_(?:back|knee|hip) heart_condition long_covid hypothyroidism`),
);
const AFFLICTED = oneOf(`diabetic asthmatic epileptic co?eliac dyslexic autistic ana?emic deaf blind
  colou?r[-_]?blind pregnant .*weeks_pregnant .*months_pregnant hard_of_hearing bipolar immunocompromised`);
const MEDICINE = phrase(
  anyOf(`\\w{2,}(?:pril|olol|statin|sartan|formin|azole|cillin|mycin|oxetine|aline|pram|azepam|profen|oxine|dipine|triptan|izine|mab)
  insulin aspirin warfarin lithium adderall ritalin melatonin paracetamol antidepressants?
  antihistamines? antibiotics blood_thinners beta_blockers medications? meds pills tablets
  supplements? vitamins? inhaler ozempic prozac zoloft lexapro`),
);
const DIET = oneOf(
  'vegan vegetarian veggie pesc[ae]tarian flexitarian keto paleo plant-based carnivore',
);
const DIETARY_RULE = oneOf('\\w+[-_]free kosher halal teetotal sober low[-_]\\w+');

const DEGREE = anyOf(
  'severely highly very mildly slightly deathly extremely seriously badly a_bit',
);
const ALLERGIC = phrase(
  `^be (?:${DEGREE} )?(?:allergic|intolerant) to|^have (?:an? )?(?:\\S+ )?(?:allergy|allergies|intolerance) to`,
);
const ALLERGY = phrase('(?:allergy|allergies|intolerance|intolerant)$');
const SEVERITY = phrase(`^(?:be|have|an?|severe|mild|bad|serious|slight|${DEGREE})`);
const HAS = phrase(
  '^(?:have|get|suffer from|suffering from|live with|struggle with|(?:was|be|got) diagnosed with)',
);
const TAKES = phrase('^(?:take|taking|be on|use|was prescribed)');
const EATS_AS = phrase('^(?:be(?: on)?|went|gone|became|turned|eat|keep|follow|following)');
const DIET_FRAME = phrase('^(?:an?|the|strict|strictly|fully|mostly)|diet$');

function allergies(clause: Clause): Finding[] | null {
  const { predicate, negated } = clause;
  const direct = after(predicate, ALLERGIC);
  const split = mainPart(predicate).flatMap((word) =>
    word.lower.endsWith('-intolerant') ? implied(word.lower.replace('-', ' ')) : word,
  );
  const named = /^(?:be|have)$/.test(clause.key) ? around(split, ALLERGY)?.[0] : null;
  const causes = direct ?? (named && named.length <= 5 ? without(named, SEVERITY) : null);
  if (!causes) return null;
  if (/^(?:no|any|food|seasonal)$/.test(lowerOf(causes))) return [];
  const degree = /\b(?:sever|death|serious|high)/.test(lowerOf(predicate)) ? 'severely ' : '';
  const verb = `be ${degree}${lowerOf(predicate).includes('intoleran') ? 'intolerant' : 'allergic'} to`;
  return itemsOf(causes, negated).map(({ head, tail }) => {
    if (tail[0]?.lower === 'with') return stateOf(clause, 'allergy', verb, [...head, ...tail]);
    // "A peanut allergy" and "allergic to peanuts" are one fact.
    const last = head.at(-1)!;
    const isCounted = !direct && /(?:nut|egg|cat|dog|bee)$/.test(last.lower);
    return stateOf(
      clause,
      'allergy',
      verb,
      isCounted ? [...head.slice(0, -1), ...implied(`${last.text}s`)] : head,
    );
  });
}

/** What someone is, as far as it bears on their health or their food. */
export function healthTrait(clause: Clause, words: readonly Word[]): Finding | null {
  const own = without(words, DIET_FRAME);
  const lower = lowerOf(own);
  const verb = /^(?:keto|paleo|low.*)$/.test(lower) ? 'eat' : 'be';
  if (DIET.test(lower))
    return stateOf(clause, 'diet', verb, implied(lower.replace('veggie', 'vegetarian')));
  if (DIETARY_RULE.test(lower)) {
    return stateOf(
      clause,
      'dietary rule',
      /^(?:teetotal|sober|.*(?:debt|drug|smoke).free)$/.test(lower) ? 'be' : 'eat',
      own,
    );
  }
  return AFFLICTED.test(lower) ? stateOf(clause, 'condition', 'be', own) : null;
}

/** Allergies, conditions, medicines and diets. */
export const health: Rule = (clause) => {
  const { predicate, negated } = clause;
  if (clause.tense !== 'past' && !isLasting(clause)) return null;
  const allergic = allergies(clause);
  if (allergic) return allergic;

  const isDiagnosis = lowerOf(predicate).includes('diagnosed with');
  const conditions = itemsOf(after(predicate, HAS) ?? [], negated)
    .filter(({ head }) => isDiagnosis || around(head, CONDITION))
    .map(({ head, tail }) =>
      stateOf(clause, 'condition', 'have', head, tail[0]?.lower === 'in' ? tail : []),
    );
  if (conditions.length > 0) return conditions;

  const medicines = itemsOf(after(predicate, TAKES) ?? [], negated)
    .filter(({ head }) => around(head, MEDICINE) || /\d ?mg\b/.test(lowerOf(head)))
    .filter(({ head }) => !hasSense(bare(head).at(-1)?.lower ?? '', 'noun.location', 'adj'))
    .map(({ head, tail }) => stateOf(clause, 'medication', 'take', head, tail));
  if (medicines.length > 0) return medicines;

  const diets =
    clause.key === 'be' && clause.rest[0]?.lower !== 'on'
      ? []
      : itemsOf(after(predicate, EATS_AS) ?? []);
  const found = diets
    .flatMap(({ head }) => healthTrait(clause, head) ?? [])
    .filter(({ attribute }) => attribute !== 'condition');
  return found.length > 0 ? found : null;
};
