export const ATTRIBUTE_GROUPS = [
  'identity',
  'places and work',
  'people and pets',
  'health and diet',
  'preferences',
  'tools',
  'goals and plans',
  'events',
] as const;

type AttributeGroup = (typeof ATTRIBUTE_GROUPS)[number];

interface Attribute {
  /** A new value replaces the old. Where in doubt it is false: a wrong replacement hides a truth. */
  oneValued: boolean;
  /** Current identity, health, or a standing preference. */
  important: boolean;
  group: AttributeGroup;
  /** Everyday words by which a person asks for it, or asks that it be forgotten. */
  asks: string[];
  /** The attribute that cannot hold the same value at the same time. */
  opposite?: string;
}

type Traits = Pick<Attribute, 'oneValued' | 'important' | 'opposite'>;

const ONE = { oneValued: true, important: false };
const MANY = { oneValued: false, important: false };
const ONE_KEY = { oneValued: true, important: true };
const MANY_KEY = { oneValued: false, important: true };

function inGroup(
  group: AttributeGroup,
  rows: Record<string, [traits: Traits, asks: string]>,
): Record<string, Attribute> {
  return Object.fromEntries(
    Object.entries(rows).map(([name, [traits, asks]]) => [
      name,
      { ...traits, group, asks: asks.split(' ') },
    ]),
  );
}

/** The attributes that keep one name however they were phrased. Any other is named by its verb. */
export const ATTRIBUTES: Readonly<Record<string, Attribute>> = {
  ...inGroup('identity', {
    name: [ONE_KEY, 'name named called'],
    'goes by': [ONE_KEY, 'nickname call name'],
    age: [ONE_KEY, 'age old'],
    birthday: [ONE_KEY, 'birthday born birth'],
    'born in': [ONE, 'born birthplace birth'],
    'birth year': [ONE, 'born birth year'],
    'comes from': [ONE, 'from hometown origin grew'],
    nationality: [MANY, 'nationality citizen citizenship'],
    pronouns: [ONE_KEY, 'pronouns pronoun'],
    speaks: [MANY, 'speak language languages'],
    'marital status': [ONE, 'married single engaged divorced'],
    email: [ONE, 'email mail contact'],
    'phone number': [ONE, 'phone number mobile contact'],
    is: [MANY, 'who'],
  }),
  ...inGroup('places and work', {
    'lives in': [ONE_KEY, 'live home city town address based location move'],
    'lives near': [MANY, 'live home near'],
    home: [MANY, 'live house flat apartment'],
    address: [ONE, 'address street live'],
    'time zone': [ONE_KEY, 'timezone zone'],
    'works at': [ONE_KEY, 'work employer company workplace job'],
    job: [ONE_KEY, 'job work profession occupation role career living'],
    'works in': [MANY, 'work field industry department'],
    'works on': [MANY, 'work working project'],
    studies: [MANY, 'study subject major degree'],
    'studies at': [ONE, 'study school university college'],
    location: [ONE, 'where location place kept put left parked'],
  }),
  ...inGroup('people and pets', {
    partner: [ONE_KEY, 'partner wife husband spouse girlfriend boyfriend married'],
    mother: [ONE, 'mother mum mom parent family'],
    father: [ONE, 'father dad parent family'],
    sister: [MANY, 'sister sibling family'],
    brother: [MANY, 'brother sibling family'],
    daughter: [MANY, 'daughter child children kid family'],
    son: [MANY, 'son child children kid family'],
    children: [MANY, 'child children kid son daughter family'],
    relative: [MANY, 'relative family aunt uncle cousin grandmother grandfather niece nephew'],
    friend: [MANY, 'friend'],
    manager: [ONE, 'manager boss supervisor'],
    colleague: [MANY, 'colleague coworker teammate'],
    knows: [MANY, 'neighbour neighbor doctor dentist teacher landlord'],
    'lives with': [MANY, 'roommate flatmate housemate household'],
    pet: [MANY, 'pet animal dog cat'],
  }),
  ...inGroup('health and diet', {
    allergy: [MANY_KEY, 'allergy allergic allergies intolerant intolerance eat health'],
    condition: [MANY_KEY, 'health condition illness diagnosis medical'],
    medication: [MANY_KEY, 'medication medicine meds pills drug health'],
    'blood type': [ONE_KEY, 'blood'],
    height: [ONE, 'height tall'],
    weight: [ONE, 'weight weigh heavy'],
    diet: [ONE_KEY, 'diet eat food vegetarian vegan'],
    'dietary rule': [MANY_KEY, 'diet eat food restriction'],
    eats: [MANY, 'eat food diet'],
    drinks: [MANY, 'drink'],
    avoids: [MANY_KEY, 'avoid eat food diet'],
    habit: [MANY, 'habit smoke drink'],
  }),
  ...inGroup('preferences', {
    likes: [{ ...MANY, opposite: 'dislikes' }, 'like love enjoy hobby hobbies interest fan'],
    dislikes: [{ ...MANY, opposite: 'likes' }, 'dislike hate'],
    fears: [MANY, 'fear afraid scared phobia'],
    prefers: [MANY, 'prefer preference rather'],
    plays: [MANY, 'play sport instrument game hobby hobbies'],
    'prefers answers': [MANY_KEY, 'answer reply response style tone format preference'],
    'answer length': [ONE_KEY, 'answer reply response length short long preference'],
    'answer language': [ONE_KEY, 'answer reply response language preference'],
    units: [ONE_KEY, 'units metric imperial measurement preference'],
  }),
  ...inGroup('tools', {
    uses: [MANY, 'use tool tools software app editor stack'],
    has: [MANY, 'own'],
    drives: [MANY, 'drive car vehicle'],
  }),
  ...inGroup('goals and plans', {
    goal: [MANY, 'goal aim want dream training ambition'],
    learning: [MANY, 'learn learning study'],
    plan: [MANY, 'plan upcoming trip going schedule'],
  }),
  ...inGroup('events', {
    event: [MANY, 'happened event'],
    date: [ONE, 'when date day deadline due'],
    time: [ONE, 'when time'],
  }),
};

const FAVOURITE = /^(?:favou?rite|preferred) (.+)$/;

/** What is known of an attribute, or of its family: "favourite colour". */
export function describeAttribute(attribute: string): Attribute | undefined {
  const name = attribute.trim().toLowerCase();
  if (Object.hasOwn(ATTRIBUTES, name)) return ATTRIBUTES[name];

  const thing = FAVOURITE.exec(name)?.[1];
  if (thing === undefined) return undefined;
  // "Favourite" alone would ask for every favourite, so only the thing asks for it.
  return { ...ONE, group: 'preferences', asks: thing.split(' ') };
}
