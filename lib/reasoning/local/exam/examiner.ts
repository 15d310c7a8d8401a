import type { Embedder } from '@/lib/embedding/embedder';
import type { Examiner } from '../../examining';
import { gradeByWords } from './grade';
import { quoteAnswer } from './quote-answer';

export function localExaminer(embedder: Embedder): Examiner {
  return {
    async makeQuestions(passages) {
      const { questionsOn } = await import('./make-questions');
      return passages.map(({ text, count }) => questionsOn(text, count));
    },
    answerExam: (question, memories) => quoteAnswer(embedder, question, memories),
    gradeAnswer: (marking) => Promise.resolve(gradeByWords(marking)),
  };
}
