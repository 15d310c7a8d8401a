import type { ReactNode } from 'react';

export function Logo(): ReactNode {
  return (
    <span className="flex items-center gap-2 text-lg font-semibold">
      <img src="/icon.svg" alt="" width={18} height={18} /> Dormouse
    </span>
  );
}
