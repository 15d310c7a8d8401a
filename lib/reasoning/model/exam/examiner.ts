import type { z } from 'zod';
import type { Examiner } from '../../examining';
import type { Model } from '../model';
import {
  ANSWER_PROMPT,
  GRADE_PROMPT,
  gradeSchema,
  QUESTIONS_PROMPT,
  questionsSchema,
  replySchema,
} from './prompts';

export function modelExaminer(model: Model): Examiner {
  const ask = <Answer>(
    instructions: string,
    answer: z.ZodType<Answer>,
    data: object,
    signal: AbortSignal,
  ): Promise<Answer> => model.ask({ purpose: 'examine', instructions, data, answer }, signal);

  return {
    async makeQuestions(passages, signal) {
      const data = { passages: passages.map((passage, id) => ({ id, ...passage })) };
      const { questions } = await ask(QUESTIONS_PROMPT, questionsSchema, data, signal);
      return passages.map((_, id) =>
        questions
          .filter(({ passage }) => passage === id)
          .map(({ question, answer }) => ({ question, answer })),
      );
    },
    async answerExam(question, memories, signal) {
      const data = { question, memories: memories.map((memory, id) => ({ id, ...memory })) };
      const reply = await ask(ANSWER_PROMPT, replySchema, data, signal);
      const used = reply.used.filter((id) => memories[id]);
      // An answer that rests on no memory is the model's knowledge, not the agent's.
      return reply.answer.trim() && used.length > 0 ? { answer: reply.answer, used } : null;
    },
    async gradeAnswer(marking, signal) {
      return (await ask(GRADE_PROMPT, gradeSchema, marking, signal)).correct;
    },
  };
}
