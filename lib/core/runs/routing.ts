export interface TrackRecord {
  finished: number;
  ended: number;
  ratedGood: number;
  ratedBad: number;
  /** Tasks that it is at work on, in any run. */
  load: number;
}

export interface Contender extends TrackRecord {
  id: string;
  name: string;
  /** How many of its memories bear on the task. */
  memories: number;
  /** From 0 to 1: how well they, and its role, cover the task. */
  expertise: number;
}

const WEIGHTS = { expertise: 1, results: 0.3, ratings: 0.4, load: 0.08 };

/** The sentence that the orchestrator remembers. `readRecord` reads it back. */
export function tellRecord({ finished, ended, ratedGood, ratedBad, load }: TrackRecord): string {
  return `It has finished ${finished} of ${ended} tasks, was rated good ${ratedGood} and bad ${ratedBad} times, and is at work on ${load}.`;
}

/** A person may have rewritten it, so a figure that is missing counts as none. */
export function readRecord(text: string): TrackRecord {
  const figure = (pattern: RegExp): number => Number(pattern.exec(text)?.[1] ?? 0);
  const finished = figure(/finished (\d{1,9}) of \d/);
  return {
    finished,
    ended: Math.max(finished, figure(/finished \d+ of (\d{1,9})/)),
    ratedGood: figure(/\bgood (\d{1,9})/),
    ratedBad: figure(/\bbad (\d{1,9})/),
    load: figure(/at work on (\d{1,9})/),
  };
}

/** From -1 to 1, and 0 without evidence: (for - against) / (for + against + 2). */
function balance(inFavour: number, against: number): number {
  return (inFavour - against) / (inFavour + against + 2);
}

/** A record scales what an agent knows more than it adds to it, so that it cannot stand in for knowing. */
function fitOf(agent: Contender): number {
  const standing =
    WEIGHTS.results * balance(agent.finished, agent.ended - agent.finished) +
    WEIGHTS.ratings * balance(agent.ratedGood, agent.ratedBad) -
    WEIGHTS.load * Math.min(agent.load, 4);
  return (WEIGHTS.expertise * agent.expertise + 0.1) * (1 + standing);
}

function describe(agent: Contender): string {
  const { memories, finished, ended, ratedGood, ratedBad, load } = agent;
  const reasons = [
    memories === 1 ? '1 memory on it' : `${memories || 'no'} memories on it`,
    ended > 0 && `finished ${finished} of ${ended} tasks`,
    ratedGood + ratedBad > 0 && `rated ${ratedGood} good and ${ratedBad} bad`,
    load > 0 ? `busy with ${load}` : 'free',
  ];
  return `${agent.name} (fit ${fitOf(agent).toFixed(2)}: ${reasons.filter(Boolean).join(', ')})`;
}

/** The best fit, and why. Of equals the first wins. */
export function chooseAgent(agents: Contender[]): { agent: Contender; why: string } | null {
  const [agent, next] = [...agents].sort((one, other) => fitOf(other) - fitOf(one));
  if (!agent) return null;
  return { agent, why: `Routed to ${describe(agent)}${next ? `, over ${describe(next)}` : ''}.` };
}

/** Splits what `chooseAgent` says into the choice and its reasons. Null for any other text. */
export function readChoice(why: string): { choice: string; reasons: string } | null {
  const [, choice, reasons] = /^(Routed to .+?) \((fit -?\d+\.\d\d: .+)$/.exec(why) ?? [];
  if (!choice || !reasons) return null;
  return {
    choice,
    reasons: reasons
      .replace(/^fit/, 'Fit')
      .replace('), over ', '. Chosen over ')
      .replace(/^([^(]*)\)\.$/, '$1.'),
  };
}
