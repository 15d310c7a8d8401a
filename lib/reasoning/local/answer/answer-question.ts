import { setsTask } from '@/lib/core/chat/asking';
import type { Citable } from '../../answering';
import { fitMemories, termsAskedIn, type Fit } from './fit-memories';
import { dayOf, listOf, quotationOf, statementOf, type Voice } from './voice';

const MOST_FACTS = 8;
const MOST_QUOTATIONS = 2;
const MOST_NEAR = 2;

/** Of a question with many terms, this share is an answer. Of one with few, it takes them all. */
const ENOUGH = 0.7;

const ABOUT_THE_PAST =
  /\b(used? to|before|previous(ly)?|earlier|former(ly)?|in the past|did I (live|work))\b/i;

/** Paragraphs that answer one question. Nothing outdated is told, unless it asks for the past. */
export function answerQuestion(
  question: string,
  memories: readonly Citable[],
  voice: Voice,
): string[] {
  const fits = fitMemories(question, memories, voice);
  const current = fits.filter(({ memory }) => !memory.outdated);
  const terms = termsAskedIn(question);
  const present = (chosen: readonly Fit[]): string[] => {
    const all = chosen.map(({ memory }) => memory);
    const facts = all.filter(isFact).map((fact) => statementOf(fact, voice));
    const quoted = all.filter((memory) => !isFact(memory));
    return [listOf(facts, voice), ...quoted.map((each) => quotationOf(each, terms, voice))].filter(
      Boolean,
    );
  };

  const past = ABOUT_THE_PAST.test(question) ? tellPast(fits, voice) : [];
  const answers = bestOf(
    current.filter(({ share }) => share >= ENOUGH),
    voice,
  );
  if (!setsTask(question) && past.length + answers.length > 0)
    return [...past, ...present(answers)];

  const near = nearestOf(current, voice);
  const lead = setsTask(question)
    ? 'That takes a language model. Without one I can only tell you what I remember.'
    : `I don’t know${voice.address}.`;
  if (near.length === 0)
    return [setsTask(question) ? lead : `${lead} I remember nothing about that.`];
  const unsure = setsTask(question) ? lead : `I don’t know for sure${voice.address}.`;
  return [`${unsure} This is the closest I have:`, ...present(near)];
}

function isFact({ state }: Citable): boolean {
  return state.kind === 'fact';
}

/** Facts before quotations, and of the facts those that fit best. */
function bestOf(answers: readonly Fit[], { brief }: Voice): Fit[] {
  const scoreOf = ({ share, direct }: Fit): number => share + Math.min(1, direct) / 100;
  const facts = answers.filter(({ memory }) => isFact(memory));
  const best = Math.max(...facts.map(scoreOf));
  if (facts.length > 0) return facts.filter((fit) => scoreOf(fit) === best).slice(0, MOST_FACTS);
  const procedure = answers.find(({ memory }) => memory.state.kind === 'procedure');
  return procedure ? [procedure] : answers.slice(0, brief ? 1 : MOST_QUOTATIONS);
}

/** The best of the recall, each as its fact where one was drawn from it. */
function nearestOf(fits: readonly Fit[], { brief }: Voice): Fit[] {
  const recalled = fits.filter(({ memory }) => memory.reason === 'recalled');
  const drawn = new Set(
    recalled.flatMap(({ memory }) => (isFact(memory) ? memory.state.sources : [])),
  );
  return recalled
    .filter(({ memory }) => !drawn.has(memory.id))
    .sort((one, other) => other.share - one.share)
    .filter(({ share }, i) => i === 0 || share > 0)
    .slice(0, brief ? 1 : MOST_NEAR);
}

function tellPast(fits: readonly Fit[], voice: Voice): string[] {
  return fits
    .filter(({ memory, share }) => memory.outdated && isFact(memory) && share >= ENOUGH)
    .map(({ memory }) => {
      const { validTo } = memory.state;
      return `This held ${validTo ? `until ${dayOf(validTo)}` : 'once'}, and no longer does:\n\n> ${statementOf(memory, voice)}`;
    });
}
