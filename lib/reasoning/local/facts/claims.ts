import { describeAttribute } from '@/lib/core/facts/attributes';
import type { Assertion, Retraction } from '../../extraction';
import { keyOf, type Finding, type Scene } from './scene';

/** The subject as it is spelt already, under its own name or else its alias. */
function subjectOf({ who }: Finding, { beliefs, speakers }: Scene): string {
  if (speakers.some(({ subject }) => subject === who.subject)) return who.subject;
  const [known] = [...beliefs.about(who.subject), ...(who.alias ? beliefs.about(who.alias) : [])];
  return known?.subject ?? who.subject;
}

function slotOf({ who, attribute, negated, hasEnded }: Finding): string {
  return [keyOf(who.subject), attribute, Boolean(negated), Boolean(hasEnded)].join('\n');
}

/** The claims of one sentence. Later sentences of the excerpt will know them. */
export function claimsOf(findings: readonly Finding[], scene: Scene): (Assertion | Retraction)[] {
  const { beliefs, message } = scene;
  const distinct = [
    ...new Map(findings.map((each) => [`${slotOf(each)}\n${keyOf(each.value)}`, each])).values(),
  ];
  return distinct
    .filter(({ value }) => value !== '')
    .map((finding) => {
      const { attribute, value, content, negated = false } = finding;
      const subject = subjectOf(finding, scene);
      const statement = { message: message.id, subject, attribute, value, content };
      const validTo = finding.validTo ?? null;
      const described = describeAttribute(attribute);
      // "I'm a nurse and a translator": neither replaces the other.
      const isListed = distinct.some(
        (other) => other !== finding && slotOf(other) === slotOf(finding),
      );
      const oneValued = !isListed && (finding.oneValued ?? described?.oneValued ?? false);
      const replaces = oneValued && !negated && !finding.hasEnded;
      beliefs.drop(
        subject,
        (each) => each.attribute === attribute && (replaces || keyOf(each.value) === keyOf(value)),
      );
      if (finding.hasEnded) return { type: 'retraction', ...statement, validTo };

      if (!negated) beliefs.add({ id: null, subject, attribute, value, content });
      const isOwn = scene.speakers.some((each) => each.subject === subject);
      const isOfHealth = described?.group === 'health and diet';
      return {
        type: 'assertion',
        ...statement,
        negated,
        oneValued,
        important:
          (described?.important === true && (isOwn || isOfHealth)) ||
          (isOwn && isOfHealth && negated),
        validFrom: finding.validFrom ?? null,
        validTo,
        contradicts: finding.contradicts ?? [],
      };
    });
}
