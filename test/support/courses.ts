import { runStudy } from '@/lib/courses/study/run-study';
import { runSleep } from '@/lib/sleep/run-sleep';
import type { TestApp } from './app';
import { NEVER } from './models';

/** Does a worker's jobs for a course, until it rests, fails or waits for the budget. */
export async function study(app: TestApp, id: string) {
  for (;;) {
    await runStudy(app.ctx, id, NEVER);
    const course = await app.get(`/courses/${id}`);
    if (course.status !== 'active' || course.postponed || course.phase === 'resting') return course;
    const { sleep } = course.rounds.at(-1) ?? {};
    if (course.phase === 'sleeping' && sleep) await runSleep(app.ctx, sleep, NEVER);
  }
}
