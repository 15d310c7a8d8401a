export interface Group<Member> {
  id: string;
  name: string;
  members: Member[];
}

/**
 * Topics with their members, the largest first; what has no topic comes last. Each user has topics
 * of their own, and those that share a name are shown as one.
 */
export function groupByTopic<Member extends { topic: string | null }>(
  members: Member[],
  topics: { id: string; name: string }[],
): Group<Member>[] {
  const nameOf = new Map<string | null, string>(topics.map(({ id, name }) => [id, name]));
  const called = (name?: string): Member[] =>
    members.filter(({ topic }) => nameOf.get(topic) === name);
  const named = topics
    .filter((topic) => topic === topics.find(({ name }) => name === topic.name))
    .map((topic) => ({ ...topic, members: called(topic.name) }))
    .sort(
      (one, other) => other.members.length - one.members.length || one.id.localeCompare(other.id),
    );
  const rest = { id: 'no-topic', name: 'No topic', members: called(undefined) };
  return [...named, rest].filter((group) => group.members.length > 0);
}
