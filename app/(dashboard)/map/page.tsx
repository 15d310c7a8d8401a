import type { Metadata } from 'next';

export const metadata: Metadata = { title: 'Map' };

export { MapPage as default } from '@/components/map/map-page';
