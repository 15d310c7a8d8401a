import type { Metadata } from 'next';

export const metadata: Metadata = { title: 'Chat' };

export { ChatPage as default } from '@/components/chat/chat-page';
