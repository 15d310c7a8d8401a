import { createSignInLink } from '@/lib/access/sign-in';
import { DormouseError } from '@/lib/core/errors';
import type { Settings } from '@/lib/core/settings';
import { explainConnection } from '@/lib/db/check-server';
import { connect } from '@/lib/db/client';
import { findDatabase } from '../find-database';

/** Prints the link alone, so that a script can use it. */
export async function login(settings: Settings): Promise<void> {
  const connection = connect(await findDatabase(settings));
  const { db, pool } = connection;
  try {
    await pool.query('SELECT 1').catch(explainConnection);
    const installation = await db.installation.findFirst().catch(() => null);
    const origin = settings.DORMOUSE_URL ?? installation?.origin;
    if (!installation || !origin) {
      throw new DormouseError(
        'unavailable',
        'Dormouse has not run on this database yet. Start it first.',
      );
    }
    console.log(await createSignInLink({ db, settings: { ...settings, DORMOUSE_URL: origin } }));
  } finally {
    await connection.close();
  }
}
