import type { Metadata } from 'next';

export const metadata: Metadata = { title: 'Connect' };

export { ConnectPage as default } from '@/components/connect/connect-page';
