import { conclusionTheme } from '@/lib/core/theme';
import { MIN_SUPPORT, type Evidence } from '../../consolidation';
import type { Parsed } from '../language/parse';
import { isFromPerson } from '../learn/subjects';
import { capitalised, confidenceOf, periodOf, quotationOf } from '../learn/summarise';
import type { Conclusion } from './conclusion';
import { HABITS, type Habit } from './habit-cues';
import { THE_USER } from './statements';
import { labelFor } from './word-generalisation';

/** Not something that the speaker did or does. */
const UNREAL =
  /\?$|\b(should|could|would|might|maybe|will|you|your|let's|want to|need to)\b|'ll\b/i;
const DENIAL = /\b(never|without|skipped|forgot to)\b|(?:did|do|does)(?:n't| not) (?!know|trust)/i;
const ACTOR = /\b(I|[Ww]e|[Tt]he user)\b/;

interface Occasion {
  from: Parsed;
  sentence: string;
  isKept: boolean;
}

/** The habits that someone shows on three occasions which have no subject in common. */
export function findHabits(corpus: readonly Parsed[]): Conclusion[] {
  const people = corpus.filter((each) => isFromPerson(each) && !each.isDrawn);
  const whoOf = ({ speaker }: Evidence): string => speaker ?? THE_USER;
  return HABITS.flatMap((habit) => {
    const occasions = people.flatMap((each) => occasionOf(habit, each) ?? []);
    return [...new Set(occasions.map(({ from }) => whoOf(from)))].flatMap((who) => {
      const own = occasions.filter(({ from }) => whoOf(from) === who);
      const kept = own.filter(({ isKept }) => isKept);
      const isHabit = kept.length >= MIN_SUPPORT && kept.length * 3 > own.length * 2;
      return isHabit && !shareSubject(habit, kept) ? conclude(habit, who, own) : [];
    });
  });
}

function occasionOf({ cues }: Habit, from: Parsed): Occasion | undefined {
  const sentence = from.sentences.find(
    ({ text }) => ACTOR.test(text) && !UNREAL.test(text) && cues.every((cue) => cue.test(text)),
  )?.text;
  return sentence ? { from, sentence, isKept: !DENIAL.test(sentence) } : undefined;
}

/** What someone does about one thing only is part of that concept, and no habit across concepts. */
function shareSubject({ cues }: Habit, occasions: readonly Occasion[]): boolean {
  const keys = [...(occasions[0]?.from.counts.keys() ?? [])];
  return keys
    .filter((key) => key !== 'user' && !cues.some((cue) => cue.test(key)))
    .some((key) => occasions.every(({ from }) => from.counts.has(key)));
}

function conclude(habit: Habit, who: string, occasions: readonly Occasion[]): Conclusion {
  const kept = occasions.filter(({ isKept }) => isKept);
  const quoted = kept.map(({ from, sentence }) => ({ ...from, text: sentence }));
  const subject = who === THE_USER ? who.toLowerCase() : who;
  return {
    kind: 'schema',
    theme: conclusionTheme(who, 'habit', habit.does),
    subject: habit.does,
    wording: {
      label: labelFor(who, habit.does),
      summary:
        `${capitalised(habit.when)}, ${subject} ${habit.does}, whatever the matter: ` +
        `${kept.length} occasions ${periodOf(quoted)}. ${quotationOf(habit.does, quoted)}`,
      confidence: (confidenceOf(quoted, kept.length) * kept.length) / occasions.length,
      conditions: [capitalised(habit.when)],
      exceptions: occasions.filter(({ isKept }) => !isKept).map(({ sentence }) => `“${sentence}”`),
    },
    evidence: occasions.map(({ from }) => from),
    instances: [],
    deniedBy: [],
  };
}
