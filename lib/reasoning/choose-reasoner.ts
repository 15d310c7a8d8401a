import type { Caller } from '@/lib/core/schemas/access';
import { isDemoAgent } from '@/lib/db/demo';
import { readSetup } from './connection/setup';
import { localReasoner } from './local/local-reasoner';
import type { Means, Payer } from './means';
import { connectedModel } from './model/connected-model';
import { modelReasoner } from './model/model-reasoner';
import type { Reasoner } from './reasoner';

export type { Means, Payer };

/** The model when one is connected, even if its budget is spent; else local reasoning. */
export async function chooseReasoner(
  means: Means & { caller?: Caller },
  payer: Payer,
): Promise<Reasoner> {
  const usesModel =
    !means.localOnly &&
    (await readSetup(means)).connection !== null &&
    // The demo costs nothing unless a person talks with it.
    !(means.caller?.id === 'worker' && (await isDemoAgent(means.db, payer.agent)));
  return usesModel ? modelReasoner(connectedModel(means, payer)) : localReasoner(means.embedder);
}
