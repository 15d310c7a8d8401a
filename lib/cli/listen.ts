import { once } from 'node:events';
import type { Server } from 'node:net';
import { DormouseError } from '@/lib/core/errors';
import type { Settings } from '@/lib/core/settings';

export async function listen(server: Server, { PORT, DORMOUSE_HOST }: Settings): Promise<void> {
  await once(server.listen(PORT, DORMOUSE_HOST), 'listening').catch(
    (error: NodeJS.ErrnoException) => {
      throw new DormouseError(
        'unavailable',
        error.code === 'EADDRINUSE'
          ? `Port ${PORT} is already in use. Stop what is using it, or set PORT to another.`
          : `Cannot listen on ${DORMOUSE_HOST} port ${PORT} (${error.code}). Check DORMOUSE_HOST and PORT.`,
      );
    },
  );
}
