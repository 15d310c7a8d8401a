import { Scissors } from 'lucide-react';
import type { ReactNode } from 'react';
import { countOf } from '@/components/format/numbers';
import { Badge } from '@/components/ui/badge';
import { CodeBlock } from '@/components/ui/code-block';
import { Section } from '@/components/ui/section';
import type { Recall } from '@/lib/core/schemas/recall';

/** What a model would be given. */
export function ContextBlock({ recall }: { recall: Recall }): ReactNode {
  return (
    <Section title="Context for the prompt" aside={`about ${countOf(recall.tokens, 'token')}`}>
      {recall.cut && (
        <Badge icon={Scissors} tone="accent">
          Cut to fit the token budget
        </Badge>
      )}
      <CodeBlock name="the context" text={recall.context} />
    </Section>
  );
}
