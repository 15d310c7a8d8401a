import type { Metadata } from 'next';

export const metadata: Metadata = { title: 'Recall' };

export { RecallPage as default } from '@/components/recall/recall-page';
