import { MIN_STEPS } from '../../consolidation';
import { sensesOf } from '../language/lexicon';
import { capitalised } from './summarise';

const NUMBERED = /^\s*(?:#+\s*)?(?:\*\*)?(?:step )?(\d{1,2})[.):]\**\s+(.+)/i;
const BULLETED = /^[-*•]\s+(.+)/;
const INLINE_NUMBER = /(?<=[\s:])(?=\(?\d{1,2}[.)] \p{L})/gu;

const OPENING =
  /^(?:(?:first(?:ly)?|always|just|you(?: need to| have to| should| must)?|I|we),? )+/i;

interface List {
  /** The line before it. */
  lead: string;
  steps: string[];
  chars: number;
}

export function listsIn(text: string): List[] {
  const lists: List[] = [];
  let [lead, current]: [string, List | undefined] = ['', undefined];
  for (const line of text.split('\n').flatMap(unfolded)) {
    const numbered = NUMBERED.exec(line);
    const step = numbered?.[2] ?? BULLETED.exec(line)?.[1];
    if (numbered && Number(numbered[1]) !== (current?.steps.length ?? 0) + 1) current = undefined;
    if (step === undefined) {
      if (/^\S/.test(line)) [lead, current] = [plain(line), undefined];
    } else if (current || !numbered || numbered[1] === '1') {
      if (!current) lists.push((current = { lead, steps: [], chars: 0 }));
      current.steps.push(stepOf(step));
      current.chars += line.length;
    }
  }
  return lists.filter(({ steps }) => steps.length >= MIN_STEPS);
}

/** "To do it: 1. this 2. that" has its steps on one line. */
function unfolded(line: string): string[] {
  const isFolded = /\b1[.)] .+\b2[.)] /.test(line);
  return isFolded ? line.split(INLINE_NUMBER).map((part) => part.replace(/^\(/, '')) : [line];
}

function plain(text: string): string {
  return text.replace(/\*\*|^#+\s*/g, '').trim();
}

export function stepOf(text: string): string {
  const step = plain(text).replace(OPENING, '');
  return capitalised(step.replace(/(?: and|[\s,;.:])+$/, ''));
}

/** "Drain it, rinse it and dry it" is three steps; "add salt, pepper and oil" is one. */
export function commandsIn(text: string): string[] {
  const [first = '', ...later] = text.split(/[;.] +/);
  const commands: string[] = [];
  for (const sentence of [first, ...later.filter(isCommand)]) {
    sentence.split(/, +(?:and )?| and (?=\w+ (?:it|them)\b)/).forEach((part, i) => {
      const isNew = i === 0 || (isCommand(part) && part.split(' and ')[0]?.includes(' '));
      commands.push(isNew ? part : `${commands.pop()}, ${part}`);
    });
  }
  return commands;
}

export function areCommands(steps: readonly string[]): boolean {
  return steps.filter(isCommand).length >= steps.length * 0.66;
}

/** Whether it opens with a verb in its plain form, which a story of what happened does not. */
export function isCommand(step: string): boolean {
  const word =
    /^(?:(?:\w{3,}ly|don't|do not|never) )?([a-z-]+)/.exec(step.toLowerCase())?.[1] ?? '';
  const stem = word.replace(/^(re|de|un|pre|double)-?(?=\w{4})/, '');
  const isVerb =
    word === 'do' || [word, stem].flatMap(sensesOf).some((sense) => sense.startsWith('verb.'));
  return isVerb && !/^(be|have|like|love|feel|think|know|hope)$/.test(word);
}
