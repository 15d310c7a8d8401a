import Link from 'next/link';
import { usePathname, useSearchParams } from 'next/navigation';
import type { ReactNode } from 'react';
import { useScope } from '@/components/scope/scope-context';
import { EVERYONE, isSameAddress } from '@/components/scope/scopes';
import { Button } from '@/components/ui/button';
import type { Memory } from '@/lib/core/schemas/memory';

/** Asks "Why not this one?". On the Recall page it keeps the query; elsewhere it opens that page. */
export function WhyNotButton({ memory }: { memory: Memory }): ReactNode {
  const { href, address } = useScope();
  const present = Object.fromEntries(useSearchParams());
  const params =
    usePathname() === '/recall'
      ? { ...present, view: null, recall: null, memory: null, tab: null }
      : isSameAddress(address, EVERYONE) && { user: memory.user };
  return (
    <Button asChild title="Why does a recall leave this one out?">
      <Link href={href('/recall', { ...params, why: memory.id })} prefetch={false}>
        Why not recalled?
      </Link>
    </Button>
  );
}
