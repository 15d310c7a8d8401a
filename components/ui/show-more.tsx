import type { ReactNode } from 'react';

interface ShowMoreProps {
  list: { hasNextPage: boolean; isFetchingNextPage: boolean; fetchNextPage: () => unknown };
}

export function ShowMore({ list }: ShowMoreProps): ReactNode {
  return (
    list.hasNextPage && (
      <button
        type="button"
        disabled={list.isFetchingNextPage}
        className="text-sm text-accent hover:underline"
        onClick={() => void list.fetchNextPage()}
      >
        Show more
      </button>
    )
  );
}
