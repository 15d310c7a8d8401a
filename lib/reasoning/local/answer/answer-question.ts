import { setsTask } from '@/lib/core/chat/asking';
import type { Citable } from '../../answering';
import { list } from '../learn/summarise';
import { fitMemories, termsAskedIn, type Fit } from './fit-memories';
import { dayOf, listOf, quotationOf, statementOf, type Voice } from './voice';

const MOST_FACTS = 8;
const MOST_QUOTATIONS = 2;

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
  const answers = bestOf(current.filter(isAnswer), voice);
  if (!setsTask(question) && past.length + answers.length > 0) {
    const isContrast = past.length > 0 && answers.some(({ memory }) => isFact(memory));
    const now = isContrast ? present(answers).map(asHoldingNow) : present(answers);
    return [...past, ...now, ...tellDispute(answers, voice)];
  }

  const near = nearestOf(current, terms);
  const lead = setsTask(question)
    ? 'That takes a language model. Without one I can only tell you what I remember.'
    : `I don’t know${voice.address}.`;
  if (near.length === 0)
    return [setsTask(question) ? lead : `${lead} I found nothing about that in my memory.`];
  const unsure = setsTask(question) ? lead : `I don’t know for sure${voice.address}.`;
  return [`${unsure} This is the closest I have:`, ...present(near)];
}

function isAnswer({ share, isBeside }: Fit): boolean {
  return share >= ENOUGH && !isBeside;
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
  // What was said answers a question better than a summary of it.
  const said = answers.filter(
    ({ memory: { state } }) => state.kind === 'episode' || state.kind === 'note',
  );
  return procedure
    ? [procedure]
    : (said.length > 0 ? said : answers).slice(0, brief ? 1 : MOST_QUOTATIONS);
}

/** The one that comes closest. With no word in common it must be recall's best, for a question of several. */
function nearestOf(fits: readonly Fit[], terms: readonly string[]): Fit[] {
  const recalled = fits.filter(({ memory }) => memory.reason === 'recalled');
  const drawn = new Set(
    recalled.flatMap(({ memory }) => (isFact(memory) ? memory.state.sources : [])),
  );
  const isBest = ({ number, state }: Citable): boolean =>
    number === 1 ||
    state.sources.includes(recalled.find(({ memory }) => memory.number === 1)?.memory.id ?? '');
  return recalled
    .filter(
      ({ memory, share }) =>
        !drawn.has(memory.id) && (share > 0 || (terms.length > 1 && isBest(memory))),
    )
    .sort((one, other) => other.share - one.share || other.literal - one.literal)
    .slice(0, 1);
}

function tellDispute(answers: readonly Fit[], voice: Voice): string[] {
  const disputed = answers.map(({ memory }) => memory).filter(({ doubt }) => doubt);
  if (disputed.length < 2)
    return disputed.map(() => 'Another memory disagrees, and the two wait in Review.');
  const newest = disputed.reduce((one, other) =>
    Date.parse(other.state.at) >= Date.parse(one.state.at) ? other : one,
  );
  const which =
    disputed.length === answers.length
      ? 'These'
      : `Memories ${list.format(disputed.map(({ number }) => `[${number}]`))}`;
  return [
    `${which} disagree, and wait in Review. The later is from ${dayOf(newest.state.at)}: ${statementOf(newest, voice)}`,
  ];
}

/** Old and new facts are both in the present tense, so each needs its own heading. */
function asHoldingNow(statements: string): string {
  return `This holds now:\n\n${statements.replace(/^/gm, '> ')}`;
}

function tellPast(fits: readonly Fit[], voice: Voice): string[] {
  return fits
    .filter((fit) => fit.memory.outdated && isFact(fit.memory) && isAnswer(fit))
    .map(({ memory }) => {
      const { validTo } = memory.state;
      return `This held ${validTo ? `until ${dayOf(validTo)}` : 'once'}, and no longer does:\n\n> ${statementOf(memory, voice)}`;
    });
}
