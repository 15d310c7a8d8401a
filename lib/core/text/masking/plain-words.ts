// Whether a plain word after "my password is" is the password, or says something about it. Any word
// can be a password, but few can describe one, so it is those that are listed.
import { STOP_WORDS } from '../stop-words';

const QUALITIES = `short long simple easy hard tough tricky complex basic plain obscure random
  unique common rare generic standard normal usual typical regular average classic trivial
  good great fine okay alright nice cool neat perfect ideal decent solid robust adequate sufficient
  excellent awesome fantastic brilliant clever smart cute funny weird strange crazy insane absurd
  poor lame dumb stupid idiotic pathetic lazy lousy crappy shitty messy nasty dirty rude vulgar
  safe unsafe insecure risky private public personal confidential special important critical
  crucial essential vital irrelevant redundant overkill huge tiny small large lengthy
  same different similar identical equal distinct separate consistent inconsistent familiar
  numeric alphanumeric alphabetic lowercase uppercase plaintext cleartext static dynamic automatic
  permanent constant local global internal external universal individual original initial final
  right real fake bogus exact accurate inaccurate legit genuine complete incomplete compliant
  inadequate insufficient inappropriate illegal unclear clear certain uncertain unsure unfamiliar
  problematic suspect dodgy fishy flaky wonky handy catchy fancy close quick fast slow free`;

const STATES = `valid current fresh recent stale ancient obsolete overdue dead void live open ready
  present absent intact corrupt faulty defunct dormant online offline next last first past away
  gone lost done sent kept held left made built found shown seen known given taken chosen written
  rewritten overwritten overridden stolen broken frozen blown burnt thrown withdrawn mistaken stuck
  split spelt misspelt told sold caught read unread undone redone resent forgot`;

const DEGREES = `better best worse worst longer shorter stronger weaker safer simpler easier harder
  older newer bigger smaller tougher longest shortest strongest weakest safest simplest easiest
  hardest oldest newest latest enough less least`;

const PLACES_AND_TIMES = `above below inside outside within underneath beneath behind around nearby
  upstairs downstairs back home overleaf onscreen today tonight tomorrow yesterday soon later
  earlier late already still often sometimes once twice forever anyway though however instead
  maybe perhaps quite rather almost indeed please briefly`;

const NOUNS = `something anything nothing everything whatever whichever somebody nobody
  garbage rubbish trash junk crap shit bullshit nonsense gibberish toast history trouble
  letters numbers digits symbols characters words dots stars asterisks bullets spaces caps
  four five seven eight nine twelve sixteen twenty`;

/** What one changes a password in order to do, or sets it to do. */
const PURPOSES = `login logon connect continue proceed comply match test check verify confirm
  expire rotate renew update unlock recover start finish work help hide show`;

const LISTED: ReadonlySet<string> = new Set(
  [QUALITIES, STATES, DEGREES, PLACES_AND_TIMES, NOUNS, PURPOSES].join(' ').split(/\s+/),
);

/** Endings of adjectives and adverbs, beyond those that `isOrdinary` knows. */
const ADJECTIVE = /(?:ful|less|ous|ical|istic|proof|where|wards|wise|(?<!f)ish)$/;

/** No one password is meant by "a password", "which password" or "the best password". */
const INDEFINITE =
  /\b(?:an?|any|no|every|each|one|what|which|whose|whatever|how|best|worst|good|bad|strong|weak|secure)(?: (?!(?:the|my|your|his|her|our|their) )[\w-]{1,20}){0,2} $/i;
const STATED = /^pass(?:word|phrase|code)\b.* (?:is|was)(?: now| still)?:? $/i;
/** In "the password to the man who is outside", the verb has another subject. */
const RELATIVE = / (?:who|which|that|and|but|s?he|it) /i;
const CHANGED =
  /\b(?:changed|set|reset|updated) (?:my|your|his|her|our|their|the) (?:[\w-]+ ){0,2}$/i;

/** In "the password is case sensitive", the word only begins what is said. */
const CLAUSE_END =
  /^(?:[ \t]*(?:$|[\r\n.,;!?)])|["'”’](?!\p{L})| [-–—(]| (?:and|but|so|if|because|btw|please|(?:for )?now|by the way)\b)/iu;

function describes(word: string): boolean {
  return STOP_WORDS.has(word) || LISTED.has(word) || ADJECTIVE.test(word);
}

/** `said` is the label and what leads from it to the word, between `before` and `after`. */
export function isStatedWord(word: string, said: string, before: string, after: string): boolean {
  if (!/^\p{L}{4,}$/u.test(word) || describes(word.toLowerCase())) return false;
  if (!CLAUSE_END.test(after)) return false;
  if (/^pass(?:word|phrase|code)\b.* to $/i.test(said)) return CHANGED.test(before);
  return STATED.test(said) && !RELATIVE.test(said) && !INDEFINITE.test(before);
}
