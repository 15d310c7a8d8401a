import { headOf } from '../grammar/nouns';
import type { Word } from '../grammar/tokens';
import { oneOf } from '../grammar/vocabulary';

/** Only these replace a job. "I'm a runner" and "I'm a mother" name persons too. */
const OCCUPATION = oneOf(`\\w+(?:ologist|ician|iatrist|therapist) engineer developer dev programmer
  designer architect analyst scientist researcher manager director consultant accountant auditor
  lawyer solicitor barrister attorney paralegal judge teacher lecturer professor tutor instructor
  nurse doctor surgeon dentist vet veterinarian pharmacist paramedic midwife physio gp counsell?or
  carpenter plumber mechanic welder builder contractor roofer farmer chef barista waiter waitress
  bartender butcher florist hairdresser barber tailor pilot firefighter officer soldier librarian
  journalist editor translator interpreter illustrator copywriter animator producer recruiter
  cashier clerk receptionist secretary administrator admin assistant coordinator specialist
  economist chemist physicist banker broker realtor agent salesperson rep marketer founder ceo cto
  cfo lead intern apprentice student worker operator inspector surveyor planner caregiver carer
  driver freelancer entrepreneur principal supervisor executive sre pm`);

/** "A careful driver" and "a former nurse" say nothing of today's job. */
const NO_JOB = oneOf(
  'good bad great terrible careful safe slow hard nervous former aspiring amateur hobby',
);

export function isOccupation(words: readonly Word[]): boolean {
  return (
    OCCUPATION.test(headOf(words)?.lower ?? '') && !words.some(({ lower }) => NO_JOB.test(lower))
  );
}
