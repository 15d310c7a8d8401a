import type { ReactNode } from 'react';
import { Facts } from '@/components/ui/section';
import type { ShownConnection } from '@/lib/core/schemas/model';

interface ConnectionFactsProps {
  connection: ShownConnection;
  environmentHasKey: boolean;
}

export function ConnectionFacts({
  connection,
  environmentHasKey,
}: ConnectionFactsProps): ReactNode {
  const { strongModel, lightModel, price } = connection;
  return (
    <div className="border-t pt-4">
      <Facts
        rows={[
          ['Strong model', noted(strongModel, 'answers and forms concepts')],
          ['Light model', noted(lightModel, 'learns facts and tidies')],
          [
            'Its price',
            price && noted(`$${price.input} in, $${price.output} out`, 'a million tokens'),
          ],
          ['Key', describeKey(connection, environmentHasKey)],
        ]}
      />
    </div>
  );
}

function noted(text: string, note: string): ReactNode {
  return (
    <>
      {text} <span className="text-muted">· {note}</span>
    </>
  );
}

function describeKey({ source, hasKey }: ShownConnection, environmentHasKey: boolean): ReactNode {
  if (source === 'environment') {
    return noted('ANTHROPIC_API_KEY', 'from the environment, until a connection is saved here');
  }
  const text = hasKey ? 'Saved here, encrypted' : 'None';
  return environmentHasKey ? noted(text, 'ANTHROPIC_API_KEY is also set, and is not used') : text;
}
