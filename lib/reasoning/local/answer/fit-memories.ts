import { tellsSomething } from '@/lib/core/chat/asking';
import type { Belonging } from '@/lib/core/chat/belonging';
import { askingTermsOf, termsOfMemory } from '@/lib/core/facts/asking';
import { describeAttribute } from '@/lib/core/facts/attributes';
import { termsOf } from '@/lib/core/text/terms';
import type { Citable } from '../../answering';
import { lacksTimeAsked } from './times';
import type { Voice } from './voice';

/** They belong to the asking, and not to what is asked for. */
const ASKING = new Set(
  termsOf(`tell remind remember recall know say mention show list please kind type sort thing
    anything something everything currently now still nowadays exactly actually usually really
    previously formerly earlier hey hi hello ok okay whats whens wheres whos hows u ur`),
);
/** "What is my dog called?" is answered by a fact that does not hold the word. */
const NAMING = new Set(termsOf('name call happen'));

/** These rule food out without saying so. Only a question may mean them by it, and no request to forget. */
const RULES_OUT_FOOD = new Set(['allergy', 'diet', 'dietary rule']);
const AVOIDING = termsOf('avoid food');

/** Their value is a time, however it is worded. */
const DATING = new Set(['date', 'time', 'birthday']);

const FIRST_PERSON = /\b(I|me|my|mine|I'm|im)\b/i;
/** The "I" of "How do I return a bike?" is anybody. */
const HOW_TO = /\bhow (do|can|could|should|would) I\b/i;

const IDIOMS: [RegExp, string][] = [
  [/\bused? to\b|\bthese days\b|\bright now\b/gi, ''],
  [/\bfor a living\b|(?<=\bwhat do I )do\W*$/gi, 'job'],
  [/\b(where am I|where do I come) from\b/gi, 'my hometown'],
  [/\b(fave?|favorite)\b/gi, 'favourite'],
  [/\bb-?day\b/gi, 'birthday'],
];

export function termsAskedIn(question: string): string[] {
  const plain = IDIOMS.reduce((text, [idiom, meaning]) => text.replace(idiom, meaning), question);
  const terms = [...new Set(termsOf(plain))];
  const asked = terms.filter((term) => !ASKING.has(term));
  const subjects = asked.filter((term) => !NAMING.has(term));
  return subjects.length > 0 ? subjects : asked;
}

export interface Fit {
  memory: Citable;
  /** The share of the question's terms that it accounts for. */
  share: number;
  /** How many of them ask for its very attribute. */
  direct: number;
  /** How many of them it holds in so many words. */
  literal: number;
  /** It may be the closest there is, but not the answer, however many terms it holds. */
  isBeside: boolean;
}

/** How far each memory answers the question, in the order of recall. */
export function fitMemories(question: string, memories: readonly Citable[], voice: Voice): Fit[] {
  const terms = termsAskedIn(question);
  const aboutUser = FIRST_PERSON.test(question.replace(/\b(tell|remind|show) me\b/gi, ''));
  const isPersonal = aboutUser && !HOW_TO.test(question);
  const onlyNaming = terms.every((term) => NAMING.has(term));
  return memories
    .filter(({ state }) => state.kind !== 'episode' || tellsSomething(state.content))
    .map((memory) => {
      const { state } = memory;
      const aliases = aliasesOf(memory, memories, voice);
      const named = [...termsOf(state.subject ?? ''), ...aliases];
      const attribute = askingTermsOf(state.attribute);
      const rulesOut = terms.includes(AVOIDING[0]!) && RULES_OUT_FOOD.has(state.attribute ?? '');
      const held = onlyNaming
        ? new Set(attribute)
        : new Set([
            ...termsOfMemory(state),
            ...termsOf(state.content.replace(/\bfavorite\b/gi, 'favourite')),
            ...aliases,
            ...(rulesOut ? AVOIDING : []),
            ...termsOf(state.speaker ?? ''),
          ]);
      // Where a sister lives does not say where "I" do.
      const isOthers =
        aboutUser &&
        Boolean(state.subject) &&
        !voice.isUser(state.subject) &&
        !named.some((term) => terms.includes(term));
      const met = isOthers ? [] : terms.filter((term) => held.has(term));
      return {
        memory,
        share: met.length / Math.max(1, terms.length),
        direct: met.filter((term) => attribute.includes(term)).length,
        literal: met.filter((term) => !attribute.includes(term)).length,
        isBeside:
          (isPersonal && !mayTellOfUser(memory, voice)) ||
          (!DATING.has(state.attribute ?? '') && lacksTimeAsked(question, memory.text)),
      };
    });
}

/** A procedure is for whoever asks. Anything else must be the user's own, or name them. */
function mayTellOfUser({ state, text, shared }: Citable & Belonging, voice: Voice): boolean {
  return (
    !shared ||
    state.kind === 'procedure' ||
    voice.isUser(state.subject) ||
    voice.isUser(state.speaker) ||
    voice.namesUser(text)
  );
}

/** Mia is also "sister", when another fact says that she is the user's. */
function aliasesOf({ state }: Citable, memories: readonly Citable[], voice: Voice): string[] {
  const subject = voice.isUser(state.subject) ? [] : termsOf(state.subject ?? '');
  if (subject.length === 0) return [];
  return memories
    .map((memory) => memory.state)
    .filter(
      (other) =>
        voice.isUser(other.subject) &&
        describeAttribute(other.attribute ?? '')?.group === 'people and pets',
    )
    .filter((other) => subject.every((term) => termsOf(other.content).includes(term)))
    .flatMap((other) => [...termsOfMemory(other)]);
}
