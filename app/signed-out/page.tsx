import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { SignedOut } from '@/components/shell/signed-out';

export const metadata: Metadata = { title: 'Signed out' };

interface Props {
  searchParams: Promise<{ link?: string }>;
}

export default async function SignedOutPage({ searchParams }: Props): Promise<ReactNode> {
  return <SignedOut linkExpired={(await searchParams).link === 'expired'} />;
}
