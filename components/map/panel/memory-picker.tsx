import { useState, type ReactNode } from 'react';
import { useDebounce } from 'use-debounce';
import { useMemories } from '@/components/api/use-memories';
import { KIND_NAMES } from '@/components/format/words';
import { useScope } from '@/components/scope/scope-context';
import { captionOf } from '@/lib/core/label';
import type { Graph, GraphNode } from '@/lib/core/schemas/graph';
import { Choices, holds } from './choices';

const TYPING_PAUSE_MS = 250;
const SEARCHED = 10;

type Candidate = Pick<GraphNode, 'id' | 'label' | 'kind' | 'user'> & { topic?: string | null };

interface MemoryPickerProps {
  label: string;
  /** The memory that a partner is sought for. */
  node: GraphNode;
  graph: Graph;
  suits: (other: Candidate) => boolean;
  onPick: (id: string) => void;
}

/** Offers what is on the map, its own topic first; typing also finds others of its kind. */
export function MemoryPicker({ label, node, graph, suits, onPick }: MemoryPickerProps): ReactNode {
  const { agent, address } = useScope();
  const [search, setSearch] = useState('');
  const [q] = useDebounce(search.trim(), TYPING_PAUSE_MS);
  const found = useMemories(
    agent.id,
    { ...address, kind: node.kind, q, limit: SEARCHED },
    q !== '',
  );
  const drawn = graph.nodes
    .filter((other) => holds(other.label, search))
    .sort((one, other) => Number(other.topic === node.topic) - Number(one.topic === node.topic));
  const searched = (q === '' ? [] : (found.data?.items ?? []))
    .filter(({ id }) => !drawn.some((other) => other.id === id))
    .map((memory): Candidate => ({ ...memory, label: captionOf(memory), topic: memory.topicId }));
  const choices = [...drawn, ...searched]
    .filter((other) => other.id !== node.id && suits(other))
    .map((other) => ({
      key: other.id,
      label: other.label,
      note: graph.topics.find(({ id }) => id === other.topic)?.name ?? KIND_NAMES[other.kind],
      choose: () => onPick(other.id),
    }));
  return <Choices label={label} search={search} onSearch={setSearch} choices={choices} />;
}
