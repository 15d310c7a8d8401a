import type { Metadata } from 'next';

export const metadata: Metadata = { title: 'Sleep' };

export { SleepPage as default } from '@/components/sleep/sleep-page';
