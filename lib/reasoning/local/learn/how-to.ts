import {
  MIN_STEPS,
  type Batch,
  type Evidence,
  type Method,
  type ProcedureProposal,
} from '../../consolidation';
import { areCommands, commandsIn, isCommand, listsIn, stepOf } from './steps';
import { isFromPerson } from './subjects';
import { capitalised } from './summarise';

/** A longer message asks for advice on a case, which is no procedure. */
const QUESTION_CHARS = 120;

/** The words that lead from one step to the next. */
const ONWARD = /(?:[,;.] *|\s)(?:and )?(?:then|next|after that|afterwards|finally|lastly)\b,? +/i;

/** Ways to say what the steps are for. The first group is the aim. */
const AIMS = [
  /\bhow (?:to|I|we|you|do (?:I|we|you)|can (?:I|we)|should I) ([^,:.?!\n]{3,100})/i,
  /\b(?:steps|procedure|process|checklist|routine|instructions|way) (?:for|to) ([^,:.?!\n]{3,100})/i,
  /(?:^|[.!?] )(?:in order |if you (?:want|need) )?to ([^,:.?!\n]{3,100})[,:]/i,
];
const SITUATION = /(?:^|[.!?] )((?:when(?:ever)?|if|before|after) [^,:.?!\n]{3,100})[,:]/i;

export function methodFor(aim: string, steps: string[]): Method {
  const task = aim.trim().replace(/^\p{Lu}(?=\p{Ll})/u, (first) => first.toLowerCase());
  const isVerb = isCommand(task) && !/^\w+ing\b/.test(task);
  return isVerb
    ? { title: `How to ${task}`, trigger: `When you need to ${task}`, steps }
    : { title: capitalised(task), trigger: capitalised(task), steps };
}

/**
 * The procedures that a text spells out. An assistant lists much that nobody will do, so its steps
 * count only as the short, numbered answer to a person who `asked` how to do something.
 */
export function methodsIn(evidence: Evidence, asked?: Evidence): Method[] {
  const text = evidence.text.replaceAll('’', "'").replace(/```[^]*?```/g, '');
  if (isFromPerson(evidence)) {
    const listed = listsIn(text).flatMap(({ lead, steps }) => purposed(lead, steps) ?? []);
    return listed.length > 0 ? listed : text.split('\n').flatMap((line) => inProse(line) ?? []);
  }
  const [list, ...others] = listsIn(text);
  const aim =
    asked && asked.text.length <= QUESTION_CHARS ? AIMS[0]?.exec(asked.text)?.[1] : undefined;
  if (!list || others.length > 0 || !aim || list.chars * 2 < text.length) return [];
  return areCommands(list.steps) ? [methodFor(aim, list.steps)] : [];
}

/** Steps are a procedure only with something that says what they are for. */
function purposed(lead: string, steps: string[]): Method | undefined {
  if (steps.length < MIN_STEPS || !areCommands(steps)) return undefined;
  const aim = AIMS.map((pattern) => pattern.exec(`${lead}:`)?.[1]).find(Boolean);
  if (aim) return methodFor(aim, steps);
  const situation = SITUATION.exec(`${lead}:`)?.[1];
  if (situation) {
    const title = `What to do ${situation.replace(/^./, (first) => first.toLowerCase())}`;
    return { title, trigger: capitalised(situation), steps };
  }
  const isHeading = /^\w+ing [^.!?]{3,60}$|^[^.!?]{3,60} (procedure|checklist|routine|steps):?$/i;
  return isHeading.test(lead) ? methodFor(lead.replace(/:$/, ''), steps) : undefined;
}

/** "To descale the kettle, first fill it with vinegar, then boil it." */
function inProse(line: string): Method | undefined {
  const [opening = '', ...later] = line.split(ONWARD);
  const cut = /\b(?:(?:you|I|we) )?first(?:ly)?\b|[,:] (?=[^,:]*$)/i.exec(opening);
  const aimEnd = /^(?:.*?[.!?] )?(?:(?:to|when|whenever|if) [^,:]+[,:]|[^.!?:]+:) /i.exec(
    opening,
  )?.[0].length;
  const start = aimEnd ?? cut?.index;
  if (start === undefined || line.endsWith('?')) return undefined;
  const parts = [opening.slice(start).replace(/^[,:] /, ''), ...later];
  // What follows the last step's sentence is talk again.
  const told = parts.map((part, i) => (i < later.length ? part : (part.split(/[.!] /)[0] ?? '')));
  const steps = told.flatMap((part) => commandsIn(part)).map(stepOf);
  const isSequence = later.length > 0 || steps.length > MIN_STEPS;
  return isSequence ? purposed(opening.slice(0, start).replace(/[,:]? *$/, ''), steps) : undefined;
}

/** The procedures in a batch's new evidence. Memory itself learns from tasks and failures. */
export function findProcedures({ earlier, fresh }: Batch): ProcedureProposal[] {
  return fresh.flatMap((evidence, i) => {
    if (evidence.isDrawn || evidence.outcome) return [];
    const before = [...earlier, ...fresh.slice(0, i)].findLast(({ kind }) => kind === 'episode');
    const isQuestion = before?.conversation === evidence.conversation && isFromPerson(before);
    const asked = isQuestion ? before : undefined;
    const sources = asked && !isFromPerson(evidence) ? [asked.id, evidence.id] : [evidence.id];
    return methodsIn(evidence, asked).map((method) => ({ ...method, id: 'new', sources }));
  });
}
