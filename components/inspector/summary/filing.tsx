import Link from 'next/link';
import type { ReactNode } from 'react';
import { formatTime } from '@/components/format/times';
import { useScope } from '@/components/scope/scope-context';
import { addressOfUser } from '@/components/scope/scopes';
import { useMayChange } from '@/components/scope/use-may-change';
import { LongText } from '@/components/ui/long-text';
import { Facts, Section } from '@/components/ui/section';
import type { Memory } from '@/lib/core/schemas/memory';
import { ConversationLink } from './lineage';
import { TaskLink, taskOf } from '../origin-links';
import { Promote } from './promote';

const REASONERS = { local: 'Local reasoning', model: 'A language model' };
const TIERS = { working: 'Working memory', archival: 'Archival', overflow: 'Search only' };

/** The fields that the heading leaves out. */
export function Filing({ memory }: { memory: Memory }): ReactNode {
  const { href, nameOfUser } = useScope();
  const { conversation, tags, metadata, user, status } = memory;
  const mayChangeOwn = useMayChange()('curator', { agent: memory.agent, user: null });
  const canPromote =
    mayChangeOwn && user !== null && (status === 'active' || status === 'archived');
  const listLink = (text: string, filters: Record<string, string>): ReactNode => (
    <Link
      key={text}
      href={href('/memories', { ...addressOfUser(memory.user), ...filters })}
      prefetch={false}
      className="mr-2 text-accent hover:underline"
    >
      {text}
    </Link>
  );
  const time = (value?: string | null): ReactNode => value && formatTime(value);
  const task = taskOf(memory);
  const maker = memory.reasoner ? REASONERS[memory.reasoner] : 'A person or program';
  return (
    <Section title="Details">
      <Facts
        rows={[
          ['Subject', memory.subject],
          ['Attribute', memory.attribute],
          ['Value', memory.value],
          ['Valid from', time(memory.validFrom)],
          ['Valid to', time(memory.validTo)],
          ['Instances', memory.instances],
          [
            'Conversation',
            conversation && <ConversationLink memory={memory}>{conversation}</ConversationLink>,
          ],
          ['Role', memory.role],
          ['Tags', tags.length > 0 && tags.map((tag) => listLink(tag, { tag }))],
          [
            'User',
            <span key="user" className="flex flex-wrap gap-x-3">
              {nameOfUser(user)} {canPromote && <Promote key={memory.version} memory={memory} />}
            </span>,
          ],
          ['Made by', memory.corrected ? `${maker}, then corrected` : maker],
          ['Task', task && <TaskLink task={task} />],
          ['Time', time(memory.at)],
          ['Last use', time(memory.lastUsedAt)],
          ['Expires', time(memory.expiresAt)],
          ['Tier', TIERS[memory.tier]],
          ['Importance', memory.importance],
          ['Ref', memory.ref],
          [
            'Metadata',
            Object.keys(metadata).length > 0 && (
              <LongText text={JSON.stringify(metadata)} firstChars={200} />
            ),
          ],
        ]}
      />
    </Section>
  );
}
