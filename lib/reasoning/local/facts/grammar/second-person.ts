import { secondPersonOf } from './inflect';

const ADVERBS =
  /(?:(?:also|always|never|often|sometimes|still|now|just|no longer|\w{2,}(?<!pp|re)ly) )*/;
const OPENING = new RegExp(`^ (${ADVERBS.source})(\\p{Ll}[\\p{L}'’]*)`, 'u');

/** Only verbs that are seldom nouns: "likes rye and oats" has one verb. */
const LATER_VERB =
  /(?<=\b(?:and|but) )(?:is|was|has|does|lives|works|likes|loves|hates|uses|prefers|speaks|wants|owns|enjoys|eats)(?= \S)/g;

const OWN: Record<string, string> = { their: 'your', themselves: 'yourself' };

/** Quoted words are someone's own, and stay. */
function outsideQuotes(text: string, change: (part: string) => string): string {
  return text
    .split(/("[^"]*"|“[^“”]*”)/)
    .map((part, i) => (i % 2 === 0 ? change(part) : part))
    .join('');
}

/** "Mira lives in Porto with their dog." → "You live in Porto with your dog." */
export function toSecondPerson(content: string, name: string): string {
  if (!name || !content.startsWith(name)) return content;
  const rest = content.slice(name.length);
  if (/^['’]s /.test(rest)) return `Your${rest.slice(2)}`;

  const [opening, adverbs = '', verb = ''] = OPENING.exec(rest) ?? [];
  if (!opening) return content;
  const predicate = outsideQuotes(rest.slice(opening.length), (part) =>
    part
      .replace(/\b(?:their|themselves)\b/g, (word) => OWN[word] ?? word)
      .replace(LATER_VERB, secondPersonOf),
  );
  return `You ${adverbs}${secondPersonOf(verb)}${predicate}`;
}
