import type { Services } from '@/lib/access/context';

export async function flushRecalls(_services: Services): Promise<void> {}
