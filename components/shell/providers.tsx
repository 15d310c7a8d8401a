'use client';

import { QueryClientProvider } from '@tanstack/react-query';
import { NuqsAdapter } from 'nuqs/adapters/next/app';
import { useState, type ReactNode } from 'react';
import { createQueryClient } from '@/components/api/query-client';
import { Toaster } from '@/components/ui/toaster';

export function Providers({ children }: { children: ReactNode }): ReactNode {
  const [client] = useState(createQueryClient);
  return (
    <NuqsAdapter>
      <QueryClientProvider client={client}>{children}</QueryClientProvider>
      <Toaster />
    </NuqsAdapter>
  );
}
