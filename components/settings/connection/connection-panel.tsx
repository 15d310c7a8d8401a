import { Cpu } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { Button } from '@/components/ui/button';
import type { ConnectionTest, ModelSettings } from '@/lib/core/schemas/model';
import { ConnectionForm } from './connection-form';
import { ConnectionHeading } from './connection-heading';
import { ConnectionSummary } from './connection-summary';
import { Panel } from '../panel';

export function ConnectionPanel({ settings }: { settings: ModelSettings }): ReactNode {
  const { connection } = settings;
  const [isEditing, setEditing] = useState(false);
  const [passed, setPassed] = useState<ConnectionTest | null>(null);
  const [hasEdited, setHasEdited] = useState(false);
  const edit = (): void => {
    setEditing(true);
    setHasEdited(true);
    setPassed(null);
  };
  return (
    <Panel
      title="Model"
      about="It learns facts, answers in chat and forms concepts. Messages and memories are sent to it."
    >
      {isEditing ? (
        <ConnectionForm
          settings={settings}
          onClose={(test) => {
            setPassed(test);
            setEditing(false);
          }}
        />
      ) : connection ? (
        <ConnectionSummary
          connection={connection}
          environmentHasKey={settings.environmentHasKey}
          passed={passed}
          autoFocus={hasEdited}
          onEdit={edit}
          onRemove={() => setPassed(null)}
        />
      ) : (
        <ConnectionHeading
          icon={Cpu}
          title={<b className="font-semibold">No model is connected</b>}
          detail="Dormouse reasons by local rules, and sends your text to no language model."
        >
          <Button tone="primary" autoFocus={hasEdited} onClick={edit}>
            Connect a model
          </Button>
        </ConnectionHeading>
      )}
    </Panel>
  );
}
