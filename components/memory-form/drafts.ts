import { useRouter } from 'next/navigation';
import { useEffect } from 'react';
import { toast } from 'sonner';
import type { Kind, Memory } from '@/lib/core/schemas/memory';

const NOTICE_MS = 10_000;

interface Draft {
  kind: Kind;
  /** The version that is being edited, so that a later one is still noticed as a conflict. */
  base?: Memory;
  /** The controls that differ from what the form opened with, by name. */
  texts: Record<string, string>;
}

/** Not in the browser's storage, where users' text would lie unsealed and outlast its erasure. */
const drafts = new Map<string, Draft>();

function askBeforeLeaving(event: BeforeUnloadEvent): void {
  if (drafts.size > 0) event.preventDefault();
}

export function findDraft(key: string): Draft | undefined {
  return drafts.get(key);
}

export function keepDraft(key: string, draft: Draft): void {
  if (Object.keys(draft.texts).length === 0) return dropDraft(key);
  drafts.set(key, draft);
  addEventListener('beforeunload', askBeforeLeaving);
}

export function dropDraft(key: string): void {
  drafts.delete(key);
  toast.dismiss(key);
}

/** When a form goes away with a draft, says so and offers the way back to `href`. */
export function useDraftNotice(key: string, href: string): void {
  const router = useRouter();
  useEffect(() => {
    toast.dismiss(key);
    return () => {
      if (!drafts.has(key)) return;
      toast('Your unsaved text is kept as a draft', {
        id: key,
        duration: NOTICE_MS,
        action: { label: 'Resume', onClick: () => router.push(href) },
      });
    };
  }, [key, href, router]);
}
