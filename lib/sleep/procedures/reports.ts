import { z } from 'zod';
import { feedbackMetadataSchema } from '@/lib/core/schemas/feedback';
import type { MemoryState } from '@/lib/core/schemas/memory';
import type { Evidence } from '@/lib/reasoning/consolidation';
import { excerptOf } from '@/lib/reasoning/excerpt';

const taskMetadataSchema = z.object({
  task: z.object({
    title: z.string(),
    outcome: z.enum(['success', 'failure']),
    steps: z.array(z.string()),
  }),
});

/** What an episode's metadata says of a task, or of the use of a procedure. */
export function reportIn({ metadata, content, corrected }: MemoryState): Partial<Evidence> {
  const feedback = feedbackMetadataSchema.safeParse(metadata).data?.feedback;
  if (feedback?.outcome === 'failure' || feedback?.outcome === 'unhelpful') {
    return { outcome: 'failure' };
  }
  const task = taskMetadataSchema.safeParse(metadata).data?.task;
  if (!task) return {};
  // What a person has edited out of its text must not come back through its metadata.
  const stands = (text: string): boolean => !corrected || content.includes(text);
  if (!stands(task.title)) return {};
  const steps = task.steps.filter(stands);
  const text = excerptOf([task.title, ...steps].join('\n'));
  return { outcome: task.outcome, task: { title: task.title, steps }, text };
}
