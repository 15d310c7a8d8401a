import { Download, SearchX, Sprout } from 'lucide-react';
import Link from 'next/link';
import type { ReactNode } from 'react';
import { useMemories } from '@/components/api/use-memories';
import { formatCount } from '@/components/format/numbers';
import { Allowed } from '@/components/people/allowed';
import { OtherScope } from '@/components/scope/other-scope';
import { useScope } from '@/components/scope/scope-context';
import type { Address } from '@/components/scope/scopes';
import { Button } from '@/components/ui/button';
import { SearchInput } from '@/components/ui/search-input';
import { Empty, Pending } from '@/components/ui/states';
import { BeliefCard } from './belief-card';
import { groupBeliefs } from './group-beliefs';
import { Learning } from './learning';
import { useProfileUrl } from '../profile-url';

const PAGE_BELIEFS = 300;

/** All that is believed in one scope: facts by what they are about, then what sleep made of them. */
export function Beliefs({ address }: { address: Address }): ReactNode {
  const { agent, users, nameOfUser, href } = useScope();
  const [{ q }, setUrl] = useProfileUrl();
  const query = { ...address, q: q.trim(), limit: PAGE_BELIEFS };
  const facts = useMemories(agent.id, { ...query, kind: 'fact' });
  const superseded = useMemories(agent.id, { ...query, kind: 'fact', status: 'superseded' });
  const concepts = useMemories(agent.id, { ...query, kind: 'concept', sort: 'strength' });
  const schemas = useMemories(agent.id, { ...query, kind: 'schema', sort: 'strength' });
  const faded = useMemories(agent.id, { ...address, kind: 'fact', status: 'archived', limit: 1 })
    .data?.total;
  const lists = [facts, superseded, concepts, schemas];
  const pending = lists.find(({ data }) => !data);
  const unfinished = lists.filter(({ hasNextPage }) => hasNextPage);
  const sum = (count: (list: { items: unknown[]; total: number }) => number): string =>
    formatCount(lists.reduce((all, { data }) => all + (data ? count(data) : 0), 0));

  const learned = Object.entries({ concepts, schemas }).flatMap(([name, { data }]) =>
    data?.items.length
      ? { name, current: data.items.map((fact) => ({ fact, earlier: [] })), ended: [] }
      : [],
  );
  // Outside a user's scope, a nameless speaker's facts have the subject "user".
  const userNames = address.user ? [address.user, nameOfUser(address.user)] : ['user'];
  const groups = [
    ...groupBeliefs(facts.data?.items ?? [], superseded.data?.items ?? [], userNames),
    ...learned,
  ];
  const user = users.find(({ id }) => id === address.user);
  return (
    <div className="flex flex-col gap-4">
      {user && <Learning user={user} />}
      <div className="flex flex-wrap items-center gap-x-4 gap-y-2">
        <h2 className="min-w-0 text-lg font-semibold wrap-anywhere">
          {address.user === null
            ? 'What it knows for everyone'
            : `What it believes about ${nameOfUser(address.user)}`}
        </h2>
        {user && (
          <Link
            href={href('/transfer', { ...address, view: 'export' })}
            className="inline-flex items-center gap-1 text-accent hover:underline"
          >
            <Download /> Export their data
          </Link>
        )}
        <div className="ml-auto flex w-72 max-sm:w-full">
          <SearchInput
            label="Search beliefs"
            hotkey
            value={q}
            onChange={(text) => void setUrl({ q: text })}
          />
        </div>
      </div>
      {pending ? (
        <Pending query={pending} />
      ) : groups.length > 0 ? (
        <div className="-mb-4 gap-4 @3xl:columns-2">
          {groups.map((group) => (
            <BeliefCard key={group.name} group={group} />
          ))}
        </div>
      ) : q ? (
        <Empty
          icon={SearchX}
          title="No belief matches"
          actions={<Button onClick={() => void setUrl({ q: null })}>Clear the search</Button>}
        />
      ) : (
        <Empty
          icon={Sprout}
          title="Nothing is believed here yet"
          actions={
            <>
              <Allowed needs="writer">
                <Button asChild>
                  <Link href={href('/chat', address)}>Start a chat</Link>
                </Button>
              </Allowed>
              <OtherScope searched={address} />
            </>
          }
        >
          Facts are drawn from messages as they arrive, and concepts are formed in sleep.
        </Empty>
      )}
      {unfinished.length > 0 && (
        <p className="flex flex-wrap items-center gap-3 text-muted">
          Showing {sum(({ items }) => items.length)} of {sum(({ total }) => total)}. Search finds
          the rest.
          <Button
            className="text-ink"
            onClick={() => unfinished.forEach((list) => void list.fetchNextPage())}
          >
            Load more
          </Button>
        </p>
      )}
      {!!faded && (
        <Link
          href={href('/memories', { ...address, kind: 'fact', status: 'archived' })}
          className="self-start text-accent hover:underline"
        >
          {formatCount(faded)} more faded from lack of use
        </Link>
      )}
    </div>
  );
}
