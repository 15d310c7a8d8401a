import Link from 'next/link';
import type { ReactNode } from 'react';
import { Doorstep } from '@/components/shell/doorstep';

export default function NotFound(): ReactNode {
  return (
    <Doorstep title="There is no such page">
      <Link href="/overview" className="text-accent underline">
        Go to the overview
      </Link>
    </Doorstep>
  );
}
