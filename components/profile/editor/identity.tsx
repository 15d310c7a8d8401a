import { Plus, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { formatBytes } from '@/components/format/numbers';
import { Button, IconButton } from '@/components/ui/button';
import { Card } from '@/components/ui/card';
import { Field, Input, Textarea } from '@/components/ui/field';
import { Problem } from '@/components/ui/states';
import { LIMITS } from '@/lib/core/limits';
import type { Perspective } from '@/lib/core/schemas/agent';
import { IssueLine } from './issue-line';
import type { AgentEditor } from './use-agent-editor';

export function Identity({ editor }: { editor: AgentEditor }): ReactNode {
  const { shown, change, issues } = editor;
  const personaBytes = new TextEncoder().encode(shown.persona).length;
  const budgetBytes = shown.settings.personaBytes;
  return (
    <div className="space-y-4">
      <Card title="Who it is">
        <div className="grid gap-3 @xl:grid-cols-2">
          <Field label="Name" hint={`programs call it ${shown.id}`}>
            {(id) => (
              <>
                <Input
                  id={id}
                  maxLength={LIMITS.nameChars}
                  value={shown.name}
                  onChange={({ target }) => change({ name: target.value })}
                />
                <IssueLine issue={issues.get('name')} />
              </>
            )}
          </Field>
          <Field label="Role">
            {(id) => (
              <Input
                id={id}
                maxLength={LIMITS.nameChars}
                placeholder="Buys parts for the workshop"
                value={shown.role}
                onChange={({ target }) => change({ role: target.value })}
              />
            )}
          </Field>
        </div>
        <Field label="Persona" hint="it opens every prompt">
          {(id) => (
            <Textarea
              id={id}
              className="min-h-28"
              maxLength={LIMITS.fieldChars}
              placeholder="How it speaks, what it cares about, and what it never does."
              value={shown.persona}
              onChange={({ target }) => change({ persona: target.value })}
            />
          )}
        </Field>
        <p className="text-sm text-muted tabular-nums">
          {formatBytes(personaBytes)} of {formatBytes(budgetBytes)}
          {personaBytes > budgetBytes && (
            <span className="text-bad">: the rest is left out of prompts</span>
          )}
        </p>
      </Card>
      <Perspectives editor={editor} />
    </div>
  );
}

function Perspectives({ editor: { shown, change, issues } }: { editor: AgentEditor }): ReactNode {
  const { perspectives } = shown;
  const edit = (index: number, fields: Partial<Perspective>): void =>
    change({
      perspectives: perspectives.map((each, at) => (at === index ? { ...each, ...fields } : each)),
    });
  return (
    <Card title="Perspectives">
      <p className="text-muted">
        The angles from which it looks at what it knows. Each memory has a strength in each, by how
        much it bears on the description. Rewording one scores every memory afresh for it.
      </p>
      <ul className="space-y-2">
        {perspectives.map(({ name, description }, index) => (
          <li
            key={index}
            className="grid grid-cols-[minmax(0,1fr)_auto] items-start gap-x-2 gap-y-1 @xl:grid-cols-[11rem_minmax(0,1fr)_auto]"
          >
            <Input
              aria-label={`Name of perspective ${index + 1}`}
              placeholder="Name"
              className="font-medium"
              maxLength={LIMITS.labelChars}
              value={name}
              onChange={({ target }) => edit(index, { name: target.value })}
            />
            <Textarea
              aria-label={`Description of perspective ${index + 1}`}
              placeholder="What it covers: price, discounts, freight"
              rows={1}
              className="@max-xl:order-last"
              maxLength={1_000}
              value={description}
              onChange={({ target }) => edit(index, { description: target.value })}
            />
            <IconButton
              icon={X}
              label={`Remove perspective ${index + 1}`}
              disabled={perspectives.length === 1}
              onClick={() => change({ perspectives: perspectives.toSpliced(index, 1) })}
            />
          </li>
        ))}
      </ul>
      <Problem
        error={
          issues.has('perspectives') ? new Error('Each perspective needs a name of its own.') : null
        }
      />
      <Button
        disabled={perspectives.length >= LIMITS.perspectives}
        onClick={() => change({ perspectives: [...perspectives, { name: '', description: '' }] })}
      >
        <Plus /> Add a perspective
      </Button>
    </Card>
  );
}
