import { termsOf } from '../text/terms';

const SENTENCE = /[^.!?\n。？]+(?:\.(?=\S)[^.!?\n。？]*)*[.!?。？]*/g;

const OPENING = String.raw`^\W*(?:(?:hi|hey|hello|ok|okay|so|and|also|but|now|please|btw|sorry)\W+)*`;
const QUESTION = new RegExp(
  OPENING +
    String.raw`(?:(?:what|where|who|how)(?:['’]?s)?\b(?! (?:an?|i|we)\b)|which|whose|why|when['’]?s|when (?:is|was|do|does|did|am|are|were|will)|` +
    String.raw`(?:do|does|did|am|is|are|was|were|can|could|will|would|should|have|has) (?:i|you|we|my|the|there|it|he|she|they)|` +
    String.raw`(?:tell|remind|show) me|list (?:my|all|the|every\w*))\b`,
  'i',
);
const TASK = new RegExp(
  OPENING +
    String.raw`(?:(?:can|could|would|will) you (?:please )?)?(?:write|draft|suggest|recommend|explain|translate|summari[sz]e|calculate|create|make me|give me|help me|plan (?:a|my|me))\b`,
  'i',
);

const FORGETTING = new RegExp(`${OPENING}(?:forget|delete|erase)\\b`, 'i');

const DOUBTS =
  /\b(?:are you|you(?:'re| are)|do you (?:feel|have))\b.{0,30}\b(?:unsure|uncertain|not (?:so )?(?:sure|certain)|least (?:sure|certain|confident)|confused|doubts?)\b|\b(?:conflict|contradict)\w*.{0,30}\b(?:your memor|you (?:know|remember))|\byour (?:doubts|uncertaint)/i;
const ALL_YOU_KNOW =
  /\b(?:what(?: all| else)? (?:do|did|have|can) (?:you|u) (?:still |already )?(?:know|remember|recall|learn(?:ed|t)?|tell me)|what (?:have|did) I (?:told|tell) you|(?:everything|all|what) (?:that )?you (?:know|remember)|(?:tell me|summari[sz]e)(?= about (?:me|myself)))(?: (?:about|of) (?:me|myself|us))?(?: so far| now)?\W*$|\bwho am I\W*$|\bwhat(?:'s| is) in your memory\b/i;

export type Intent = 'message' | 'reflection' | 'doubts';

export function sentencesOf(text: string): string[] {
  return (text.match(SENTENCE) ?? []).map((sentence) => sentence.trim()).filter(Boolean);
}

/** It wants something made or worked out, and not just remembered. */
export function setsTask(sentence: string): boolean {
  return TASK.test(sentence);
}

/** People often leave the question mark out. */
export function asks(sentence: string): boolean {
  return /[?？]\W*$/.test(sentence.slice(-20)) || QUESTION.test(sentence) || setsTask(sentence);
}

export function onlyAsks(text: string): boolean {
  const sentences = sentencesOf(text);
  return (
    sentences.some(asks) && sentences.every((each) => asks(each) || !/\S\s+\S+\s+\S/.test(each))
  );
}

/** Whether it asks about the memory as a whole. A question on one subject is an ordinary one. */
export function intentOf(text: string): Intent {
  const asked = sentencesOf(text).filter(asks);
  if (asked.some((sentence) => DOUBTS.test(sentence))) return 'doubts';
  return asked.some((sentence) => ALL_YOU_KNOW.test(sentence)) ? 'reflection' : 'message';
}

/** It is more than a question, a greeting or a request to forget. */
export function tellsSomething(text: string): boolean {
  return termsOf(text).length > 1 && !onlyAsks(text) && !FORGETTING.test(text);
}
