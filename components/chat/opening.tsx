import { MessagesSquare } from 'lucide-react';
import type { ReactNode } from 'react';
import { useDemo } from '@/components/api/use-demo';
import { useScope } from '@/components/scope/scope-context';
import { Button } from '@/components/ui/button';
import { Empty } from '@/components/ui/states';

const QUESTIONS = ['What do you know about me?', 'Where are you unsure?'];

/** A conversation before its first message. Only questions are offered: a statement would be believed. */
export function Opening({ onAsk }: { onAsk: (question: string) => void }): ReactNode {
  const { agent, address, memories } = useScope();
  const suggested = (useDemo().data?.agents.find(({ id }) => id === agent.id)?.questions ?? [])
    .filter(({ user }) => user === null || user === address.user)
    .map(({ text }) => text);
  const questions = suggested.length === 0 && memories > 0 ? QUESTIONS : suggested;
  return (
    <Empty
      icon={MessagesSquare}
      title={`Talk with ${agent.name}`}
      actions={questions.map((question) => (
        <Button key={question} onClick={() => onAsk(question)}>
          {question}
        </Button>
      ))}
    >
      {questions.length > 0
        ? 'It remembers your earlier conversations. Ask it something, tell it what has changed, or say “forget\u00a0…”.'
        : 'Tell it about yourself: where you live, what you do, what you like. Then start a new conversation and ask.'}
    </Empty>
  );
}
