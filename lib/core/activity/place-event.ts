import type { AuditEvent, Owner } from './audit-event';

/** The part of an event that concerns one scope. */
interface Share extends Owner {
  memoryIds: string[];
  otherIds: string[];
}

/**
 * Divides an event's ids by whose they are. So a list of everyone's memories shows under each user
 * in it, and an admin who is limited to one user sees no id of another's.
 */
export function placeEvent({ agent, user, subject, ids }: AuditEvent): Share[] {
  const main: Share = { agent, user, memoryIds: [], otherIds: [] };
  const elsewhere = new Map<string, Share>();
  for (const [id, finding] of ids) {
    if (finding === null) {
      if (id !== subject) main.otherIds.push(id);
    } else if (finding === 'memory' || belongsWith(main, finding)) {
      main.memoryIds.push(id);
    } else {
      const key = keyOf(finding);
      const share = elsewhere.get(key) ?? { ...finding, memoryIds: [], otherIds: [] };
      share.memoryIds.push(id);
      elsewhere.set(key, share);
    }
  }
  const [first, ...rest] = elsewhere.values();
  if (!first) return [main];
  const standsAlone = main.memoryIds.length > 0 || (main.otherIds.length > 0 && subject === null);
  return standsAlone ? [main, first, ...rest] : [{ ...first, otherIds: main.otherIds }, ...rest];
}

/** Every user's recall may return an agent's own memories, and those that it subscribes to. */
function belongsWith(main: Owner, owner: Owner): boolean {
  return owner.user === null ? main.agent !== null : keyOf(owner) === keyOf(main);
}

export function keyOf({ agent, user }: Owner): string {
  return `${agent ?? ''}/${user ?? ''}`;
}
