import { capitalise, KIND_NAMES } from '@/components/format/words';
import type { GraphNode } from '@/lib/core/schemas/graph';
import type { Topic } from '@/lib/core/schemas/topic';

export interface Group<Member> {
  id: string;
  name: string;
  /** Each user has topics of their own, and those that share a name are shown as one. */
  topics: Topic[];
  members: Member[];
}

/** Facts get a box for their subject when there are so many of them. */
const FACTS_PER_SUBJECT = 3;

/** Topics with their members, the largest first, and then what has no topic, by its kind. */
export function groupNodes<Member extends GraphNode>(
  nodes: Member[],
  topics: Topic[],
): Group<Member>[] {
  const groups = new Map<string, Group<Member>>();
  for (const node of nodes) {
    const topic = topics.find(({ id }) => id === node.topic);
    const subject = commonSubjectOf(node, nodes);
    const name = topic?.name ?? (subject ? `About ${subject}` : nameWithoutTopic(node));
    const id = `${topic ? 'topic' : 'rest'}/${name}`;
    const namesakes = topic ? topics.filter((other) => other.name === name) : [];
    const group = groups.get(id) ?? { id, name, topics: namesakes, members: [] };
    group.members.push(subject ? { ...node, label: withoutSubject(node.label, subject) } : node);
    groups.set(id, group);
  }
  const ageOf = ({ id, topics: [first] }: Group<Member>): string => first?.id ?? id;
  return [...groups.values()].sort(
    (one, other) =>
      Math.sign(other.topics.length) - Math.sign(one.topics.length) ||
      other.members.length - one.members.length ||
      ageOf(one).localeCompare(ageOf(other)),
  );
}

function nameWithoutTopic({ kind }: GraphNode): string {
  return kind === 'concept' ? 'No topic' : `${KIND_NAMES[kind]}s`;
}

function commonSubjectOf({ subject }: GraphNode, nodes: GraphNode[]): string | null {
  if (subject === null) return null;
  const facts = nodes.filter((node) => node.subject === subject);
  return facts.length >= FACTS_PER_SUBJECT ? subject : null;
}

/** The box names the subject, so a short label need not spend its room on it. */
function withoutSubject(label: string, subject: string): string {
  const rest = label.toLowerCase().startsWith(subject.toLowerCase()) && label.slice(subject.length);
  const said = rest && /^(?:['’]s)? (.+)/.exec(rest)?.[1];
  return said ? capitalise(said) : label;
}
