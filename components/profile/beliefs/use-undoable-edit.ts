import { useMutation } from '@tanstack/react-query';
import { path, request } from '@/components/api/client';
import { offerUndo } from '@/components/ui/offer-undo';
import type { Change } from '@/lib/core/schemas/change';
import type { Page } from '@/lib/core/schemas/common';

/** Gives a function that offers to take back the edit which made a version of this memory. */
export function useUndoableEdit(id: string): (version: number) => void {
  const undo = useMutation({
    mutationFn: async (version: number) => {
      const query = { limit: 1 };
      const [last] = (await request<Page<Change>>('GET', path`/memories/${id}/history`, { query }))
        .items;
      if (last?.version !== version)
        throw new Error('It has changed again since. Its history can revert it.');
      await request('POST', path`/changes/${last.group}/undo`);
    },
  });
  return (version) => offerUndo('Corrected', () => undo.mutate(version));
}
