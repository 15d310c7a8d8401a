import type { Replaced } from '@/lib/backup/restore/replace-store';
import { countOf } from '../backup/words';

interface RestoreResult extends Replaced {
  file: string;
  at: string;
  safetyBackup: string | null;
  /** Where a damaged data folder went. */
  setAside?: string;
}

function tellPassedOver({ id, kind, agentId, at }: Replaced['passedOver'][number]): string {
  const agent = JSON.stringify(agentId);
  const made = `in another store on ${at.toISOString()} (erasure ${id})`;
  return kind === 'agent'
    ? `Not applied: an agent ${agent} was removed ${made}. The backup's is kept; remove it if it was meant.`
    : `Not applied: a user ${agentId ? `of ${agent} ` : ''}was erased ${made}, and only that store can tell who. Erase them again.`;
}

export function reportOf(result: RestoreResult): string {
  const { at, agents, memories, erasures, access, safetyBackup, setAside } = result;
  const revived = access.from === 'backup' && access.keys + access.people > 0;
  return [
    `Restored the backup of ${at}: ${countOf(agents, 'agent')}, ${countOf(memories, 'memory')}.`,
    erasures > 0 && `Applied again: ${countOf(erasures, 'erasure')} made since then.`,
    ...result.passedOver.map(tellPassedOver),
    result.pausedWebhooks.length > 0 &&
      `Paused: ${countOf(result.pausedWebhooks.length, 'webhook')} changed since then (${result.pausedWebhooks.join(', ')}). Check the address and events under Settings > Webhooks, then resume.`,
    access.from === 'present' && 'Keys and people are as they were before the restore.',
    revived &&
      `The backup's ${countOf(access.keys, 'key')} and ${countOf(access.people, 'password')} work again, even if they were revoked since. Check them under Connect and Settings > People.`,
    result.lostModelKey &&
      "The model's API key cannot be read here. Copy secret.key from the old DORMOUSE_HOME, or enter the key again in Settings.",
    safetyBackup && `The store that it replaced is in ${safetyBackup}.`,
    setAside && `The folder that could not be read is now ${setAside}. Delete it once all is well.`,
    'Start Dormouse, and sign in again.',
  ]
    .filter(Boolean)
    .join('\n');
}
