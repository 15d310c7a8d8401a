import { useState, type ReactNode } from 'react';
import { useKeys, useRevokeKey } from '@/components/api/use-keys';
import { formatDate } from '@/components/format/times';
import { Button } from '@/components/ui/button';
import { Confirm } from '@/components/ui/confirm';
import { ShowMore } from '@/components/ui/show-more';
import { Pending } from '@/components/ui/states';
import type { Key } from '@/lib/core/schemas/access';

export function KeyList({ onRevoked }: { onRevoked: (key: Key) => void }): ReactNode {
  const list = useKeys();
  const revoke = useRevokeKey();
  const [asking, setAsking] = useState<Key | null>(null);
  if (!list.data) return <Pending query={list} />;
  if (list.data.total === 0) return <p className="text-muted">None yet. Create one above.</p>;
  return (
    <>
      <ul aria-label="Keys">
        {list.data.items.map((key) => (
          <li key={key.id} className="flex items-center gap-3 border-t py-2 last:pb-0">
            <div className="min-w-0 flex-1 wrap-anywhere">
              <p>{key.name}</p>
              <p className="text-sm text-muted">{describe(key)}</p>
            </div>
            <Button tone="danger" aria-label={`Revoke ${key.name}`} onClick={() => setAsking(key)}>
              Revoke
            </Button>
          </li>
        ))}
      </ul>
      <ShowMore list={list} />
      {asking && (
        <Confirm
          title={`Revoke “${asking.name}”?`}
          action="Revoke"
          onConfirm={() => revoke.mutate(asking.id, { onSuccess: (key) => onRevoked(key) })}
          onClose={() => setAsking(null)}
        >
          Programs that use it are refused from now on. This cannot be undone.
        </Confirm>
      )}
    </>
  );
}

function describe({ role, agent, user, createdAt }: Key): string {
  return [
    role,
    agent === null ? 'every agent' : `agent ${agent}`,
    user === null ? 'every user' : `user ${user}`,
    `created ${formatDate(createdAt)}`,
  ].join(' · ');
}
