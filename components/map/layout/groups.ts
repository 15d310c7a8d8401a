export interface Group<Member> {
  id: string;
  name: string;
  members: Member[];
}

/** Topics with their members, the largest first; what has no topic comes last. */
export function groupByTopic<Member extends { topic: string | null }>(
  members: Member[],
  topics: { id: string; name: string }[],
): Group<Member>[] {
  const of = (topic: string | null): Member[] => members.filter((member) => member.topic === topic);
  const named = topics
    .map((topic) => ({ ...topic, members: of(topic.id) }))
    .sort(
      (one, other) => other.members.length - one.members.length || one.id.localeCompare(other.id),
    );
  const rest = { id: 'no-topic', name: 'No topic', members: of(null) };
  return [...named, rest].filter((group) => group.members.length > 0);
}
