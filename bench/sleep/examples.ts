/** Three examples, and a question that names none of them. Written and labelled by a model. */
export interface Case {
  said: string[];
  /** What the concept's label must hold. */
  category: RegExp;
  question: string;
}

function given(said: string, category: RegExp, question: string): Case {
  return { said: said.split(/(?<=\.) /), category, question };
}

export const CASES: Record<string, Case[]> = {
  'in the catalogue': [
    given(
      'I like Rust. I love TypeScript. I really enjoy Haskell.',
      /typed/,
      'Which programming language should I pick for a new service?',
    ),
    given(
      'I use Postgres. We use MySQL at work. I use SQLite for small jobs.',
      /relational/,
      'What kind of database would suit me?',
    ),
    given(
      'I love vindaloo. I like kimchi. I enjoy jalapeños.',
      /spicy/,
      'What food should I order tonight?',
    ),
    given(
      'I play squash. I play badminton on Fridays. I play padel.',
      /racket/,
      'Which new sport might I take up?',
    ),
    given(
      'I enjoy kayaking. I love camping. I like hiking.',
      /outdoor/,
      'What could I do at the weekend?',
    ),
    given(
      'I love Chopin. I like Brahms. I adore Debussy.',
      /classical/,
      'Which concert should I book?',
    ),
    given(
      "I'm allergic to cashews. I am allergic to walnuts. I'm allergic to pecans.",
      /nut/,
      'Is it safe for me to eat marzipan?',
    ),
    given(
      'I like knitting. I enjoy pottery. I love calligraphy.',
      /craft/,
      'Suggest an evening class for me.',
    ),
  ],
  'not in the catalogue': [
    given(
      'I play the trumpet. I play the trombone. I play the tuba.',
      /brass|wind/,
      'Which instrument could I learn next?',
    ),
    given(
      'I love owls. I like falcons. I adore eagles.',
      /bird/,
      'Which animals should I see at the zoo?',
    ),
    given(
      'I grow carrots. I grow parsnips. I grow beetroot.',
      /vegetable|root/,
      'What should I plant in spring?',
    ),
    given(
      'I collect sapphires. I collect emeralds. I collect rubies.',
      /gem|stone|jewel/,
      'What jewellery would make a good present for me?',
    ),
    given(
      'I like whisky. I enjoy gin. I love rum.',
      /liquor|spirit|alcohol/,
      'What should I order at the bar?',
    ),
    given(
      'I study algebra. I study geometry. I study calculus.',
      /math/,
      'Which university course would suit me?',
    ),
    given(
      'I love the tango. I enjoy the waltz. I like the foxtrot.',
      /danc/,
      'Would I have fun at a ball?',
    ),
    given(
      'I hate spinach. I dislike lettuce. I hate chard.',
      /green|vegetable/,
      'Should I order a salad?',
    ),
    given(
      'I speak Swedish. I speak Danish. I speak Norwegian.',
      /Scandinavian|Nordic|Germanic/,
      'Which language would be easy for me to learn?',
    ),
    given(
      'I love Monet. I like Renoir. I adore Degas.',
      /paint|impression/i,
      'Which art exhibition should I visit?',
    ),
    given(
      'I love Gloomhaven. I like Agricola. I enjoy Scythe.',
      /board game/,
      'What should we play on game night?',
    ),
    given(
      'I like early trains. I enjoy sunrise swims. I love breakfast meetings.',
      /morning|early/,
      'What time of day suits me for a call?',
    ),
  ],
};

/** Said along with every case, so that recall has something else to return. */
export const BACKGROUND =
  `My sister lives in Graz. The boiler needs a service. I work at a print shop.
I bought a blue raincoat. Our street is being resurfaced. The dentist moved my appointment.
I forgot my umbrella on the bus. My neighbour has a loud television. I need new glasses.
The tax return is due in May. I slept badly last night. My phone battery drains fast.`.split(
    /(?<=\.)\s/,
  );

/** Likings with nothing in common, from which nothing should be concluded. */
export const UNRELATED = [
  'I like tennis. I love lasagne. I enjoy Mozart.',
  'I love thunderstorms. I like stamps. I enjoy podcasts.',
  'I like Lisbon. I love otters. I enjoy algebra.',
  'I use Vim. I use a standing desk. I use sunscreen.',
  'I love candles. I like bicycles. I enjoy umbrellas.',
].map((said) => said.split(/(?<=\.) /));
