/** A category that WordNet lacks or cuts otherwise than people do. */
export interface Listed {
  name: string;
  /** What it means, in the words by which someone might ask about it. */
  gloss: string;
  /** A member with a capital is matched with that capital. */
  members: string[];
  /** Likeness cannot tell its members from their neighbours, so only those listed count. */
  isClosed: boolean;
  /** The category that it is chosen over. */
  rival?: string;
}

export function open(name: string, gloss: string, members: string): Listed {
  return { name, gloss, members: members.split(/,\s+/), isClosed: false };
}

export function closed(name: string, gloss: string, members: string): Listed {
  return { ...open(name, gloss, members), isClosed: true };
}

/** Two categories that are each other's rivals, and the plain one that holds both. */
export function split(whole: Listed, one: Listed, other: Listed): Listed[] {
  return [
    { ...one, rival: other.name },
    { ...other, rival: one.name },
    { ...whole, members: [...whole.members, ...one.members, ...other.members] },
  ];
}
