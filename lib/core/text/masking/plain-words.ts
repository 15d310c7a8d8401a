// Whether a plain word after "my password is" is the password. A mask cannot be taken back, and no
// list holds all the words that could describe one, so a word counts only if it plainly does not.

/** Often chosen as passwords, and not said of one. */
const WELL_KNOWN: ReadonlySet<string> = new Set(
  `qwerty qwertyuiop asdf asdfgh asdfghjkl zxcvbn zxcvbnm qazwsx azerty qwertz abcdef letmein
  iloveyou loveme trustno opensesame sesame abracadabra swordfish rosebud admin welcome hello
  dragon monkey tiger tigger lion eagle falcon phoenix dolphin penguin panther rabbit bunny kitten
  puppy butterfly elephant giraffe turtle walrus bulldog unicorn mustang
  football baseball basketball soccer hockey tennis liverpool arsenal chelsea yankees cowboys
  superman batman spiderman starwars pokemon matrix gandalf merlin snoopy ninja wizard pirate
  princess prince angel hunter ranger buster shadow master
  sunshine sunflower rainbow thunder summer winter autumn flower diamond freedom
  cookie cheese chocolate pepper ginger peanut pumpkin muffin cupcake coffee pizza marmalade
  banana apple orange cherry strawberry pineapple watermelon purple yellow silver
  ferrari porsche corvette guitar computer`.split(/\s+/),
);

/** Longer than a word that could describe it, so several words run together. */
const RUN_TOGETHER = /^\p{L}{20,}$/u;

const STATED = /^pass(?:word|phrase|code)\b.* (?:is|was|to)(?: now| still)?:? $/i;

/** In "the password is monkey business", the word only begins what is said. */
const CLAUSE_END =
  /^(?:[.,;!?)"'”’]+(?:\s|$)|[ \t]*(?:$|[\r\n])| [-–—(]| (?:and|but|so|if|because|btw|please|(?:for )?now|by the way)\b)/i;

/** `said` is the label and what leads from it to the word. */
export function isStatedWord(word: string, said: string, after: string): boolean {
  const isTelling = WELL_KNOWN.has(word.toLowerCase()) || RUN_TOGETHER.test(word);
  return isTelling && STATED.test(said) && CLAUSE_END.test(after);
}
