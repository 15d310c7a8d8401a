import { asks, sentencesOf } from '@/lib/core/chat/asking';
import { escapeMarkdown } from '@/lib/core/chat/citations';
import type { Question } from '../../answering';
import { acknowledge } from './acknowledge';
import { answerQuestion } from './answer-question';
import { tellDoubts, tellOverview } from './reflect';
import { voiceFor, type Voice } from './voice';

const MOST_QUESTIONS = 4;

const GREETING =
  /^\W*(hi|hello|hey|hiya|yo|ping|good (morning|afternoon|evening))( there| again)?\W*$/i;
const THANKS = /^\W*((ok(ay)?|great|perfect)\W+)?(thanks|thank you|thx|cheers)\b.{0,20}$/i;
const ASSENT =
  /^\W*(ok(ay)?|no(pe)?|yes|none|neither|cool|great|nice|fine|never ?mind|bye|goodbye)( thanks)?\W*$/i;
const OBJECTION =
  /^\W*(no\W+)?((that|this|it)(['’]?s| is) )?(wrong|not (right|true|correct)|incorrect)\W*$/i;
const HOW_ARE_YOU = /\bhow( are you|'?s it going| are things)( doing| today)?\W*$/i;
const WHO_ARE_YOU = /\b(who are you|what are you|what can you do|what('?s| is) your name)\W*$/i;
/** "Can you forget …?" and "Will you remember …?" are done by the time of the answer. */
const ORDERS_MEMORY =
  /\b(can|could|will|would) you (please )?(forget|delete|remember that|note|call me|keep)\b/i;

/** "Where do I live and what do I eat?" is two questions. */
const NEXT_QUESTION = /(?:,? and|,) (?=(?:what|where|who|when|which|how)\b)/i;

/** An answer in plain sentences and quotations, paragraph by paragraph. It makes nothing up. */
export function answerLocally(question: Question): string[] {
  const { text, intent, memories, effects } = question;
  const voice = voiceFor(question);
  const acknowledged = acknowledge(effects, voice);
  if (intent !== 'message') {
    return [...acknowledged, ...(intent === 'doubts' ? tellDoubts : tellOverview)(memories, voice)];
  }
  const answers = sentencesOf(text)
    .filter(
      (sentence) => asks(sentence) && !(acknowledged.length > 0 && ORDERS_MEMORY.test(sentence)),
    )
    .flatMap((sentence) => sentence.split(NEXT_QUESTION))
    .slice(0, MOST_QUESTIONS)
    .flatMap((asked) => chatter(asked, question, voice) ?? answerQuestion(asked, memories, voice));
  const paragraphs = [...new Set([...acknowledged, ...answers])];
  if (paragraphs.length > 0) return paragraphs;
  return (
    chatter(text, question, voice) ?? ['I have kept your message, though I drew no fact from it.']
  );
}

function chatter(text: string, { agent }: Question, { address }: Voice): string[] | null {
  const offer = 'Tell me something to remember, or ask what I know.';
  if (GREETING.test(text)) return [`Hello${address}. ${offer}`];
  if (HOW_ARE_YOU.test(text)) return [`Well, thank you${address}. ${offer}`];
  if (THANKS.test(text)) return [`You’re welcome${address}.`];
  if (OBJECTION.test(text))
    return ['Sorry. Tell me how it is, or open the citation and choose Fix.'];
  if (ASSENT.test(text)) return ['All right.'];
  if (!WHO_ARE_YOU.test(text)) return null;
  const role = agent.role && ` (${escapeMarkdown(agent.role)})`;
  return [
    `I am ${escapeMarkdown(agent.name)}${role}. I remember what you tell me, and forget it when you ask. ${offer}`,
  ];
}
