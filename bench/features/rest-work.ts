import type { Page } from '@/lib/core/schemas/common';
import type { Course } from '@/lib/core/schemas/course';
import type { Review } from '@/lib/core/schemas/review';
import type { Run } from '@/lib/core/schemas/run';
import { sleepOnce } from '../support/sleeps';
import { ensure, type Feature } from './feature';
import { documentOf } from './files';
import { workerIdle, type Scene } from './scene';

const TASKS_PER_GROUP = 10;
const NEW_EPISODES = 20;

/** Sleep, reviews, runs and courses. What the worker does is timed until it is done. */
export async function restWork(scene: Scene): Promise<Feature[]> {
  return [...sleeps(scene), ...(await reviews(scene)), ...(await runs(scene)), ...courses(scene)];
}

function sleeps(scene: Scene): Feature[] {
  const { call, agent, stored, messages } = scene;
  return [
    {
      name: `sleep on ${NEW_EPISODES} messages`,
      size: stored,
      async prepare() {
        await call('POST', `/agents/${agent}/messages`, { messages: messages(NEW_EPISODES) });
        return agent;
      },
      run: () => sleepOnce(scene, agent),
    },
  ];
}

async function reviews({ call, addAgent, scale }: Scene): Promise<Feature[]> {
  const open = 20 * scale;
  const agent = `/agents/${await addAgent()}`;
  const messages = Array.from({ length: open }, (_, i) => ({
    role: 'user',
    speaker: `Tenant ${i}`,
    content: 'I live in Lisbon. I live in Oslo.',
  }));
  await call('POST', `${agent}/messages`, { messages, wait: true });
  const list = async (): Promise<string> => {
    const page = await call<Page<Review>>('GET', `${agent}/reviews?limit=20`);
    ensure(page.items[0], page);
    return page.items[0].id;
  };
  return [
    { name: 'list reviews', size: [open, 'open'], run: list },
    {
      name: 'decide a review',
      size: [open, 'open'],
      prepare: list,
      run: (id) => call('POST', `/reviews/${id}/decision`, { choice: 'keepNewer' }),
    },
  ];
}

async function runs(scene: Scene): Promise<Feature[]> {
  const { call, scale, sentences } = scene;
  const [planned, executed] = [50 * scale, 2 * scale];
  const start = (count: number, agent: string, execute: boolean): Promise<Run> => {
    const tasks = sentences(count).map((title, i) => {
      const group = i - (i % TASKS_PER_GROUP);
      return { key: `t${i}`, title, agent, parent: group === i ? undefined : `t${group}` };
    });
    return call('POST', '/runs', { goal: 'Take stock', execute, tasks });
  };
  const specialist = await scene.addAgent();
  const run = await start(planned, specialist, false);
  const leaves = run.tasks.filter((_, i) => i % TASKS_PER_GROUP > 0);
  const size: Feature['size'] = [planned, 'tasks'];
  return [
    { name: 'create a run', size, run: () => start(planned, specialist, false) },
    { name: 'read its tree', size, run: () => call('GET', `/runs/${run.id}`) },
    {
      name: 'report on a task',
      size,
      run: () => call('POST', `/tasks/${leaves.pop()?.id}/reports`, { progress: 0.5 }),
    },
    {
      name: 'orchestrate a run',
      size: [executed, 'tasks'],
      prepare: scene.addAgent,
      async run(agent) {
        const { id } = await start(executed, agent, true);
        await workerIdle(scene);
        const { status } = await call<Run>('GET', `/runs/${id}`);
        ensure(status === 'done', status);
      },
    },
  ];
}

function courses(scene: Scene): Feature[] {
  const sections = 3 * scene.scale;
  return [
    {
      name: 'read a course, test and sleep',
      size: [sections, 'sections'],
      prepare: scene.addAgent,
      async run(agent) {
        const body = { title: 'Stock', text: documentOf(scene, sections) };
        const { id } = await scene.call<Course>('POST', `/agents/${agent}/courses`, body);
        await workerIdle(scene);
        const course = await scene.call<Course>('GET', `/courses/${id}`);
        ensure(course.rounds[0]?.sleep, course);
      },
    },
  ];
}
