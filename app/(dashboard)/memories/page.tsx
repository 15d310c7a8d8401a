import type { Metadata } from 'next';

export const metadata: Metadata = { title: 'Memories' };

export { MemoriesPage as default } from '@/components/memories/memories-page';
