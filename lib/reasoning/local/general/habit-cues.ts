/** A way of going about things that can show in any subject. */
export interface Habit {
  when: string;
  does: string;
  /** A sentence shows it when it matches all of these. */
  cues: RegExp[];
}

const BEFOREHAND =
  /\b(before|first|beforehand|unsure|not sure|wasn't sure|in doubt|to see (if|whether))\b/i;
const STRESS = /\b(stress(ed|ful)?|anxious|overwhelmed|upset|nervous|worried|frustrated)\b/i;

export const HABITS: readonly Habit[] = [
  {
    when: 'when unsure',
    does: 'runs a small trial first',
    cues: [
      BEFOREHAND,
      /\b(trial(led|ed)?|pilot(ed)?|prototyped?|dry run|proof of concept|sampled?|swatch|experiment(ed)?|test(ed|s)?|(small|tiny|half|mini) (batch|patch|pot|run|order)|(tr(y|ied|ies)|rent(ed)?|borrow(ed)?) .*\b(on (one|a single|a small|a few|two)|for (a|one) (day|week|weekend|month)))\b/i,
    ],
  },
  {
    when: 'before deciding',
    does: 'asks others for advice',
    cues: [
      BEFOREHAND,
      /\b(ask(ed|s)? (my|a|an|our|around|some)|consult(ed|s)?|second opinion|advice|(check(ed)?|talk(ed)? it over) with|ran it (by|past))\b/i,
    ],
  },
  {
    when: 'before choosing',
    does: 'compares the options',
    cues: [
      BEFOREHAND,
      /\b(compar(e|ed|es|ing)|reviews|researched|shop(ped)? around|pros and cons|quotes|read up)\b/i,
    ],
  },
  {
    when: 'before a risky change',
    does: 'keeps a way back',
    cues: [
      BEFOREHAND,
      /\b(back(ed|s)? ?up|snapshot|(made|make|kept|keep|saved?) a copy|fallback)\b/i,
    ],
  },
  {
    when: 'before finishing',
    does: 'checks the work again',
    cues: [
      /\b((double|triple)[- ]check(ed|s)?|proofread|re-?check(ed)?|(check|read|measure)\w* .*twice)\b/i,
    ],
  },
  {
    when: 'when something is coming up',
    does: 'prepares well ahead',
    cues: [/\b((days|weeks|months|well|far) (ahead|in advance|early)|the night before)\b/i],
  },
  {
    when: 'when there is a deadline',
    does: 'leaves it to the last minute',
    cues: [
      /\b((at|until|till|to) the (very )?last (minute|moment|day)|procrastinat\w+|put (it )?off)\b/i,
    ],
  },
  {
    when: 'when there is much to do',
    does: 'makes a list',
    cues: [
      /\b(ma[dk]es?|wr[oi]tes?|ke(pt|eps?)|drew up) (a|my|the) (\w+[- ]){0,2}(list|checklist|spreadsheet)\b/i,
    ],
  },
  {
    when: 'when buying',
    does: 'takes the cheaper option',
    cues: [
      /\b(bought|buy|chose|choose|picked|took|went (for|with)|booked|got)\b/i,
      /\b(cheap(er|est)|second-?hand|on sale|refurbished|to save money)\b/i,
    ],
  },
  {
    when: 'when something breaks',
    does: 'repairs it without help',
    cues: [/\b(fix(ed)?|repair(ed)?|mend(ed)?|patch(ed)?)\b.*\b(myself|ourselves|on my own)\b/i],
  },
  {
    when: 'when under stress',
    does: 'turns to exercise',
    cues: [
      STRESS,
      /\b(when(ever)?|so)\b/i,
      /\b(for a (\w+ )?(run|walk|swim|ride|hike|jog)|gym|work(ed)? out|yoga)\b/i,
    ],
  },
];
