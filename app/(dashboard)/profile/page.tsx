import type { Metadata } from 'next';

export const metadata: Metadata = { title: 'Profile' };

export { ProfilePage as default } from '@/components/profile/profile-page';
