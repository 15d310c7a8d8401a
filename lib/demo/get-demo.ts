import type { Context } from '@/lib/access/context';
import { canSee } from '@/lib/access/permit';
import type { Demo } from '@/lib/core/schemas/demo';
import { findDemoAgents, readDemo } from '@/lib/db/demo';
import { PARTS } from './step';
import { QUESTIONS } from './story/questions';

const ABSENT: Demo = { status: 'absent', progress: 0, detail: null, agents: [] };

export async function getDemo({ db, caller }: Context): Promise<Demo> {
  const demo = await readDemo(db);
  if (!demo || demo.status === 'absent') return ABSENT;
  const present = await findDemoAgents(db, demo);
  // Its agents can be removed one by one, like any others.
  if (demo.status === 'ready' && present.length === 0) return ABSENT;
  const agents = PARTS.flatMap((part, i) => {
    const id = demo.agentIds[i];
    if (!id || !present.includes(id) || !canSee(caller, { agent: id, user: null })) return [];
    return {
      id,
      questions: QUESTIONS[part].filter(({ user }) => canSee(caller, { agent: id, user })),
    };
  });
  const { progress, detail } = demo;
  return { status: demo.status as Demo['status'], progress, detail, agents };
}
