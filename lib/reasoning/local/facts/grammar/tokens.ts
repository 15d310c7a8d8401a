import { STOP_WORDS } from '@/lib/core/text/stop-words';
import { tag, type Token } from '../../language/tagger';
import { GLUE } from './prose';
import { hasSense, isUnknown, isUsuallyName, oneOf, verbOf } from './vocabulary';

export interface Word extends Pick<Token, 'text' | 'lemma' | 'pos'> {
  lower: string;
  /** Written as a name is: with a capital that the start of the sentence does not explain. */
  isName: boolean;
}

/** Casual and short forms, with their apostrophe or without. */
const SPELLINGS = new Map(
  `i'm=I am,im=I am,iam=I am,i've=I have,ive=I have,i'll=I will,i'd=I would,i=I,we're=we are,
  we've=we have,weve=we have,we'll=we will,we'd=we would,you're=you are,youre=you are,
  you've=you have,you'll=you will,they're=they are,theyre=they are,they've=they have,shes=she is,
  hes=he is,she'll=she will,he'll=he will,it'll=it will,thats=that is,whats=what is,wheres=where is,
  theres=there is,can't=can not,cant=can not,cannot=can not,won't=will not,wont=will not,
  ain't=am not,let's=let us,gonna=going to,wanna=want to,gotta=have to,u=you,ur=your,pls=please,
  plz=please,fav=favourite,fave=favourite,bday=birthday,b-day=birthday,cuz=because,coz=because,
  bc=because,'cause=because,w/=with,tmrw=tomorrow,tho=though,appt=appointment,luv=love,alergic=allergic,
  vegeterian=vegetarian,favourit=favourite,gf=girlfriend,bf=boyfriend,hubby=husband,tues=Tuesday,thurs=Thursday,fri=Friday`
    .split(/,\s*/)
    .map((pair) => pair.split('=') as [string, string]),
);

const NEGATION = /^(do|does|did|is|are|was|were|has|have|had|would|could|should)n'?t$/;
const NEVER_OWNS = oneOf('he she it that there here what who where how');
const MARKS = /^([("]*?)(.*?)([,;:.!?…)]*)$/s;
const OPENS_PREDICATE = oneOf(`an? the not in at on from called named allergic been got now`);

function spelledOut(piece: string, next: string, hasVerb: boolean): string[] {
  const lower = piece.toLowerCase();
  const isInitials = piece.length > 1 && /^(?:U|IM|BC|GF|UR)$/.test(piece);
  const spelling = isInitials ? undefined : SPELLINGS.get(lower);
  if (spelling) return spelling.split(' ');
  if (NEGATION.test(lower)) return [lower.replace(NEGATION, '$1'), 'not'];
  if (lower === 'its' && !hasVerb) return ['it', 'is'];
  if (lower === 'names' && !hasVerb && isUsuallyName(next)) return ['name', 'is'];
  if (!lower.endsWith("'s")) return [piece];

  const owner = piece.slice(0, -2);
  const isVerb =
    NEVER_OWNS.test(owner.toLowerCase()) ||
    (!hasVerb && (OPENS_PREDICATE.test(next) || /^name$/i.test(owner)));
  return isVerb ? [owner, /^(?:been|got|moved)$/.test(next) ? 'has' : 'is'] : [piece];
}

function piecesOf(sentence: string): string[] {
  const chunks = sentence
    .replace(/—|(?<=[ \p{Ll}])[–-]+(?= )|--|\.{3}(?=.)/gu, ' ; ')
    .replace(/(?<=\p{L}),(?=\p{L})/gu, ', ')
    .split(' ')
    .filter(Boolean);
  const pieces: string[] = [];
  let hasVerb = false;
  chunks.forEach((chunk, i) => {
    const [, , core = '', marks = ''] = MARKS.exec(chunk) ?? [];
    if (core) pieces.push(...spelledOut(core, chunks[i + 1]?.toLowerCase() ?? '', hasVerb));
    hasVerb =
      !marks && !/^(?:and|but)$/.test(core) && (hasVerb || /^(?:is|are|was|at|in|to)$/.test(core));
    const mark = /[,;:]/.exec(marks)?.[0];
    if (mark) pieces.push(mark);
  });
  return pieces;
}

function isWrittenAsName(text: string, isFirst: boolean, next: string): boolean {
  if (/^["'`]/.test(text)) return true;
  const lower = text.toLowerCase().replace(/'s$/, '');
  if (!/\p{Lu}/u.test(text) || text === 'I') return false;
  if (!isFirst) return !STOP_WORDS.has(lower) || /^(?:US|IT|May|Will)$/.test(text);
  if (STOP_WORDS.has(lower)) return false;
  const opensName = /^\p{Lu}\p{Ll}/u.test(next) && !verbOf(lower) && !hasSense(lower, 'adv');
  return isUsuallyName(lower) || isUnknown(lower) || opensName || /^.+\p{Lu}/u.test(text);
}

/** One word for each run between spaces, so that a value keeps its spelling: "P-21", "C++". */
export function wordsIn(sentence: string): Word[] {
  const isShouted = sentence.length > 12 && !/\p{Ll}/u.test(sentence);
  const pieces = piecesOf(isShouted ? sentence.toLowerCase() : sentence);
  // The tagger would cut these up, and its tokens would no longer line up with the pieces.
  const standIns = pieces.map((piece) => {
    if (/^(?:[a-z]+|\d+|[,;:])$/i.test(piece)) return piece;
    if (/^[$€£]?\d/.test(piece)) return '7';
    return /^[a-z]+(?:-[a-z]+)+$/i.test(piece) ? piece.split('-').at(-1)! : 'item';
  });
  const tokens = tag(standIns.join(' ')).filter((token, i) => i === 0 || !token.isAttached);

  return pieces.map((piece, i) => {
    const text = piece.replaceAll(GLUE, ' ');
    const lower = piece.toLowerCase();
    const { lemma = lower, pos = 'X' } = tokens[i] ?? {};
    const isFirst = i === 0 || /^[;:]$/.test(pieces[i - 1]!);
    const isName = isWrittenAsName(piece, isFirst, pieces[i + 1] ?? '');
    return { text, lower, lemma: standIns[i] === piece ? lemma : lower, pos, isName };
  });
}
