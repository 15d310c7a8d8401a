import type { Edge, Entry } from './entry';

/** Sets of values by key. A key goes with its last value. */
class Groups<Key, Value> extends Map<Key, Set<Value>> {
  join(key: Key, value: Value): void {
    this.set(key, (this.get(key) ?? new Set<Value>()).add(value));
  }

  leave(key: Key, value: Value): void {
    const group = this.get(key);
    group?.delete(value);
    if (group?.size === 0) this.delete(key);
  }
}

/** How one scope's memories hang together. Either end of a link may lie in the agent's own scope. */
export class Links {
  readonly derivedFrom = new Groups<string, Entry>();
  readonly edgesAt = new Groups<string, Edge>();
  private readonly edges = new Map<string, Edge>();
  private readonly conversations = new Map<string, (Entry | undefined)[]>();

  add(entry: Entry): void {
    for (const source of entry.sources) this.derivedFrom.join(source, entry);
    this.seat(entry, entry);
  }

  remove(entry: Entry): void {
    for (const source of entry.sources) this.derivedFrom.leave(source, entry);
    this.seat(entry, undefined);
  }

  putEdge(edge: Edge): void {
    this.removeEdge(edge.id);
    this.edges.set(edge.id, edge);
    this.edgesAt.join(edge.source, edge);
    this.edgesAt.join(edge.target, edge);
  }

  removeEdge(id: string): void {
    const edge = this.edges.get(id);
    if (!edge) return;
    this.edges.delete(id);
    this.edgesAt.leave(edge.source, edge);
    this.edgesAt.leave(edge.target, edge);
  }

  /** The message this many places later in its conversation. */
  neighbour({ conversation, position }: Entry, offset: number): Entry | undefined {
    if (conversation === null || position === null) return undefined;
    return this.conversations.get(conversation)?.[position + offset];
  }

  private seat({ conversation, position }: Entry, occupant: Entry | undefined): void {
    if (conversation === null || position === null) return;
    const messages = this.conversations.get(conversation) ?? [];
    this.conversations.set(conversation, messages);
    messages[position] = occupant;
  }
}
