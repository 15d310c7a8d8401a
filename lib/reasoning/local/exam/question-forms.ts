import type { Question } from '@/lib/core/schemas/course';
import type { Token } from '../language/tagger';
import {
  clauseOf,
  firstPart,
  inverted,
  isImperative,
  midSentence,
  positionOf,
  textOf,
} from './clause';

const DURATION = /^(second|minute|hour|day|week|month|year)$/;
/** Their object is no answer to "what". */
const LIGHT_VERB = /^(let|make|allow|enable|help|get|do|give|tell|keep|take|want|come|go|look)$/;

type Form = (tokens: Token[]) => Question | null;

const reason: Form = (tokens) => {
  const at = Math.max(positionOf(tokens, 'because'), positionOf(tokens, 'so', 'that'));
  if (at < 3 || /^(designed|made|chosen)$/.test(tokens[at - 1]!.text)) return null;
  const [claim, answer] = [tokens.slice(0, at), textOf(firstPart(tokens.slice(at)))];
  if (isImperative(claim)) return { question: `Why should you ${midSentence(claim)}?`, answer };
  const clause = clauseOf(claim);
  return clause && { question: `Why ${inverted(clause, clause.rest)}?`, answer };
};

const condition: Form = (tokens) => {
  const comma = positionOf(tokens, ',');
  if (!/^(If|When)$/.test(tokens[0]?.text ?? '') || comma < 3) return null;
  const given = tokens.slice(0, comma);
  const outcome = tokens.slice(comma + (tokens[comma + 1]?.text === 'then' ? 2 : 1));
  if (!clauseOf(given.slice(1))) return null;
  const isAdvice = isImperative(outcome) || outcome[0]?.text === 'you';
  if (!isAdvice && !clauseOf(outcome) && outcome[0]?.pos !== 'PRON') return null;
  const lead = isAdvice ? 'What should you do' : 'What happens';
  return { question: `${lead} ${midSentence(given)}?`, answer: textOf(firstPart(outcome)) };
};

const purpose: Form = (tokens) => {
  const comma = positionOf(tokens, ',');
  if (tokens[0]?.text !== 'To' || tokens[1]?.pos !== 'VERB' || comma < 3) return null;
  const answer = textOf(firstPart(tokens.slice(comma + 1)));
  return { question: `How do you ${textOf(tokens.slice(1, comma))}?`, answer };
};

const means: Form = (whole) => {
  const tokens = firstPart(whole);
  const isOffer = /^you (can|may|should|must)$/i.test(textOf(tokens.slice(0, 2)));
  const action = isOffer ? tokens.slice(2) : tokens;
  if (!isOffer && !isImperative(action)) return null;
  if (action[0]?.lemma === 'use') {
    const to = action.findIndex(({ text }, i) => text === 'to' && action[i + 1]?.pos === 'VERB');
    const question = `What do you use ${textOf(action.slice(to))}?`;
    return to > 1 ? { question, answer: textOf(action.slice(1, to)) } : null;
  }
  const at = action.findIndex(({ text }, i) => i > 1 && /^(by|using|with)$/.test(text));
  if (at < 0 || /^never$/i.test(action[0]!.text)) return null;
  const question = `How do you ${midSentence(action.slice(0, at))}?`;
  return { question, answer: textOf(action.slice(at)) };
};

const occasion: Form = (whole) => {
  const tokens = firstPart(whole);
  const at = tokens.findIndex(({ text }) => /^(if|when|after|before|once|every)$/.test(text));
  if (at < 3 || !['NOUN', 'PROPN', 'VERB', 'ADJ'].includes(tokens[at - 1]!.pos)) return null;
  const [claim, answer] = [tokens.slice(0, at), textOf(tokens.slice(at))];
  if (claim.some(({ text }) => text === ',')) return null;
  const word = tokens[at]!.text === 'every' ? 'How often' : 'When';
  if (isImperative(claim)) return { question: `${word} should you ${midSentence(claim)}?`, answer };
  const clause = clauseOf(claim);
  return clause && { question: `${word} ${inverted(clause, clause.rest)}?`, answer };
};

const amount: Form = (tokens) => {
  const clause = clauseOf(firstPart(tokens));
  const at = clause?.rest.findIndex(({ pos }) => pos === 'NUM') ?? -1;
  const unit = clause?.rest[at + 1];
  if (!clause || at < 0 || at > 3 || unit?.pos !== 'NOUN' || !unit.text.endsWith('s')) return null;
  const before = clause.rest.slice(0, at);
  const lead = before.filter(({ text }) => !/^(about|every|for|around|roughly)$/.test(text));
  if (lead.some(({ pos }) => pos !== 'VERB' && pos !== 'AUX')) return null;
  if (!clause.verb && lead.length === 0) return null;
  const answer = textOf(clause.rest.slice(at, at + 2));
  const after = clause.rest.slice(at + 2).filter(({ text }) => text !== '.');
  if (after[0] && (after[0].pos !== 'ADP' || after[0].text === 'of')) return null;
  const word = before.some(({ text }) => text === 'every')
    ? 'How often'
    : DURATION.test(unit.lemma)
      ? 'How long'
      : `How many ${unit.text}`;
  return { question: `${word} ${inverted(clause, [...lead, ...after])}?`, answer };
};

const definition: Form = (tokens) => {
  const clause = clauseOf(firstPart(tokens));
  if (!clause || clause.subject === 'you' || !/^(is|are)$/.test(clause.auxiliary)) return null;
  const [first, second] = clause.rest;
  const ask = (ending: string, from: number): Question => ({
    question: `What ${clause.auxiliary} ${clause.subject}${ending}?`,
    answer: textOf(clause.rest.slice(from)),
  });
  if (first?.text === 'called') return ask(' called', 1);
  if (first?.text === 'used' && /^(to|for)$/.test(second?.text ?? '')) return ask(' used for', 1);
  return /^(a|an|the)$/.test(first?.text ?? '') || first?.pos === 'NUM' ? ask('', 0) : null;
};

const object: Form = (tokens) => {
  const clause = clauseOf(firstPart(tokens));
  if (!clause || clause.subject === 'you') return null;
  const own = clause.verb || /^(is|are|was|were)$/.test(clause.auxiliary) ? 0 : 1;
  const [lead, rest] = [clause.rest.slice(0, own), clause.rest.slice(own)];
  const verb = clause.verb ?? (lead[0]?.pos === 'VERB' ? lead[0].lemma : null);
  if (!verb || LIGHT_VERB.test(verb)) return null;
  if (!['DET', 'NOUN', 'PROPN', 'ADJ', 'NUM'].includes(rest[0]?.pos ?? '')) return null;
  return { question: `What ${inverted(clause, lead)}?`, answer: textOf(rest) };
};

const complement: Form = (tokens) => {
  const clause = clauseOf(firstPart(tokens));
  const at = clause?.rest.findIndex(({ pos }) => !['VERB', 'AUX', 'ADV'].includes(pos)) ?? -1;
  if (!clause || clause.subject === 'you' || at < (clause.verb ? 0 : 1)) return null;
  const [lead, link, rest] = [
    clause.rest.slice(0, at),
    clause.rest[at]!,
    clause.rest.slice(at + 1),
  ];
  if (!/^(in|on|at|to|with|by|from|as|of|for|into)$/.test(link.text)) return null;
  if (['VERB', 'AUX', 'PRON'].includes(rest[0]?.pos ?? 'VERB') || rest[0]?.text === 'default')
    return null;
  return { question: `What ${inverted(clause, [...lead, link])}?`, answer: textOf(rest) };
};

/** The ways to turn an English statement into a question, the most telling first. */
export const FORMS: Form[] = [
  reason,
  condition,
  purpose,
  means,
  amount,
  occasion,
  definition,
  complement,
  object,
];
