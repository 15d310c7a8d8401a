import { withCapital } from '../grammar/inflect';
import { nameAt } from '../mentions';
import { after, lowerOf, phrase, textOf, without } from '../grammar/phrases';
import type { Finding, Scene } from '../scene';
import type { Word } from '../grammar/tokens';
import { anyOf, LANGUAGES } from '../grammar/vocabulary';
import { sentence } from '../wording';

const ANSWERS = anyOf('answers? repl(?:y|ies) responses? explanations');
const STANDING = anyOf(
  'always from_now_on going_forward in_(?:the_)?future by_default every_time whenever',
);
const IS_STANDING = phrase(STANDING);
const OF_ANSWERS = phrase(
  `${anyOf('answers replies responses explanations')}|when you (?:answer|reply|respond)`,
);
const LEAD = phrase(
  `^(?:,|please|and|also|just|(?:can|could|would) you|i (?:want|need|would like) you to|you (?:should|must|can)|${STANDING}(?<!always))`,
);
const WISH = /^i (?:\w+ly |always )?(?:would )?(?:prefer|like|want|love|need|appreciate)\b/;
/** "I like playful answers", and not "I want to return JSON responses". */
const OPENS_WITH_ANSWERS =
  /^i (?:(?!to )\S+ ){1,4}(?:answers|replies|explanations|your responses)\b/;
const DISLIKE = /^i (?:\w+ly )?(?:do not (?:like|want|need)|hate|dislike)\b/;
const COMMAND = new RegExp(
  `^(?:always |never |do not (?:ever )?|stop |no )?${anyOf(`use using include including give(?!_up)
  giving answer reply respond show explain format write add adding provide cite mention suggest
  recommend avoid start end keep(?!_going|_up|_pushing) make_sure be_(?:brief|concise|direct|formal|casual|blunt|polite|honest) ask list put
  address speak talk apologi[sz]e apologi[sz]ing summari[sz]e specify highlight confirm skip`)}\\b`,
);
const SHORT = /\b(?:short(?:er)?|brief|concise|terse|succinct|to the point)\b/;
const LONG = /\b(?:long(?:er)?|detailed|thorough|in-depth|verbose)\b/;
const ABOUT_LENGTH = new RegExp(`\\b${ANSWERS}\\b|^(?:always )?(?:be|keep (?:it|them|things))\\b`);
const CALL_ME = phrase(
  `^(?:(?:everyone|everybody|people|most people|(?:my )?friends|they) )?(?:calls? me|refer to me as|address me as)(?! ${anyOf('back later tomorrow when if at on crazy old a an the maybe anytime')}\\b)`,
);
const DO_NOT_CALL_ME = phrase('^(?:do not|never|stop) call(?:ing)? me');
const STYLE = phrase(
  anyOf(
    'emojis? bullet_points bullets markdown jargon em[-_]dashes apologi[sz]ing disclaimers british_(?:english|spelling) american_(?:english|spelling)',
  ),
);
const REACH_ME = /\b(?:reach|contact|e-?mail) me (?:at|on) (\S+@\S+)$/;

/** How the author wants to be answered, from now on. A request for this one answer is no fact. */
export function instructionsIn(
  said: readonly Word[],
  scene: Scene,
  isWholeMessage: boolean,
): Finding[] | null {
  const who = scene.author;
  const words = without(said, LEAD);
  // A caller may have typed it in the third person: "Mira prefers short answers."
  const lower = lowerOf(words)
    .replace(`${who.name.toLowerCase()} `, (name, at) => (at === 0 ? 'user ' : name))
    .replace(/^(?:(?:the )?user )?(prefer|like|want)s /, 'i $1 ');
  const fact = (attribute: string, value: string, wording: string): Finding[] => [
    { who, attribute, value, content: sentence(who.name, wording) },
  ];

  const nickname = textOf(nameAt(after(words, CALL_ME) ?? [], true));
  if (nickname) return fact('goes by', nickname, `goes by ${nickname}`);
  const unwanted = textOf(nameAt(after(words, DO_NOT_CALL_ME) ?? []));
  if (unwanted)
    return [{ ...fact('goes by', unwanted, `goes by ${unwanted}`)[0]!, hasEnded: true }];
  const email = REACH_ME.exec(lower) && words.at(-1)!.text;
  if (email)
    return [
      { who, attribute: 'email', value: email, content: sentence(`${who.name}'s email is`, email) },
    ];

  const isMarked = IS_STANDING.test(lowerOf(said)) || lower.startsWith('never ');
  const isOfAnswers = OF_ANSWERS.test(lower);
  const isWish =
    WISH.test(lower) &&
    !/^i \w+ (?:the|this|that|these|those|to know)\b|^i love your|^i like your \w+$/.test(lower);
  const isCommand =
    COMMAND.test(lower) ||
    ((isOfAnswers || STYLE.test(lower)) && /^(?:no|short|brief|make your) /.test(lower));
  const isAverse = DISLIKE.test(lower) || /^(?:never|do not|stop|no|avoid)\b/.test(lower);
  if (!isCommand && !isWish && !DISLIKE.test(lower)) return null;

  const isBrief = words.length <= 10 && !/\b(?:when|whenever|for|about)\b/.test(lower);
  const length = SHORT.test(lower) ? 'short' : LONG.test(lower) ? 'detailed' : null;
  if (
    length &&
    isBrief &&
    ABOUT_LENGTH.test(lower) &&
    (isMarked || isOfAnswers || (isWholeMessage && lower.startsWith('be ')))
  ) {
    const wanted = isAverse === (length === 'short') ? 'detailed' : 'short';
    return fact('answer length', wanted, `prefers ${wanted} answers`);
  }
  const language =
    /\b(?:answers?|repl(?:y|ies)|respond|responses|speak|talk|write)(?: to)?(?: me)?(?: only)? in (\w+)/.exec(
      lower,
    )?.[1] ?? '';
  if (LANGUAGES.has(language) && !isAverse && (isMarked || isOfAnswers || isWholeMessage)) {
    return fact(
      'answer language',
      withCapital(language),
      `prefers answers in ${withCapital(language)}`,
    );
  }
  const units = /\b(?:use|prefer|in) (?:the )?(metric|imperial)\b/.exec(lower)?.[1];
  if (units && !isAverse && (isMarked || isWish || isWholeMessage))
    return fact('units', units, `prefers ${units} units`);

  const isOfStyle = isWholeMessage && words.length <= 6 && STYLE.test(lower);
  const isStanding = isCommand
    ? isMarked || isOfStyle || (isOfAnswers && /\b(?:your|all) \w+s\b|when you/.test(lower))
    : OPENS_WITH_ANSWERS.test(lower);
  if (!isStanding || words.length < 2 || words.length > 40) return null;
  const value = textOf(without(words, phrase(`(?:,|please|ever|${STANDING})$`)));
  return [
    {
      who,
      attribute: 'prefers answers',
      value,
      content: `${who.name} has a standing instruction: "${withCapital(value.replaceAll('"', "'"))}."`,
    },
  ];
}
