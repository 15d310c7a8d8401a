import type { Metadata } from 'next';

export const metadata: Metadata = { title: 'Review' };

export { ReviewPage as default } from '@/components/review/review-page';
