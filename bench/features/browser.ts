import type { Agent } from '@/lib/core/schemas/agent';
import type { Demo } from '@/lib/core/schemas/demo';
import { ensure, type Feature } from './feature';
import { transfer } from './files';
import { workerIdle, type Scene } from './scene';
import { visitPages } from './visit-pages';

const AGENT = 'demo-assistant';
const USER = 'maya';

/** The demo's assistant. In a larger scene, copies of one of its users make up the rest. */
export async function browserDoor(scene: Scene): Promise<Feature[]> {
  const { call, scale } = scene;
  await call('POST', '/demo', {});
  await workerIdle(scene);
  const demo = await call<Demo>('GET', '/demo');
  ensure(demo.status === 'ready', demo);

  const count = async (): Promise<number> =>
    (await call<Agent>('GET', `/agents/${AGENT}`)).memories;
  const wanted = scale * (await count());
  const archive = await transfer(scene, `/agents/${AGENT}/export?user=${USER}`);
  for (let held = await count(), copy = 1; held < wanted; copy++) {
    const path = `/agents/${AGENT}/imports?user=${USER}-${copy}&wait=true`;
    const [reply, before] = [await transfer(scene, path, archive), held];
    held = await count();
    ensure(held > before, reply.toString());
  }

  const size: Feature['size'] = [await count(), 'memories'];
  const { pages, close } = await visitPages(scene, AGENT);
  scene.cleanUps.push(close);
  return pages.map(({ name, visit }) => ({ name, size, run: visit }));
}
