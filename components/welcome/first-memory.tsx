import { useState, type ReactNode } from 'react';
import { FIRST_AGENT } from '@/components/scope/first-agent';
import { agentIdOf } from '@/components/scope/scopes';
import { Card } from '@/components/ui/card';
import { Field, Input } from '@/components/ui/field';
import { SendFromProgram } from './send-from-program';
import { TypeHere } from './type-here';

interface FirstMemoryProps {
  /** Absent in a fresh installation, where the first write creates the agent. */
  agent?: string;
  user?: string;
}

export function FirstMemory(props: FirstMemoryProps): ReactNode {
  return (
    <div className="flex flex-1 overflow-y-auto">
      <div className="m-auto w-full max-w-2xl space-y-4 px-4 py-8">
        <div className="space-y-1.5">
          <h2 className="text-2xl font-semibold tracking-tight">Store a first memory</h2>
          <p className="text-lg text-muted">This agent remembers nothing yet.</p>
        </div>
        <FirstMemoryForms {...props} />
      </div>
    </div>
  );
}

export function FirstMemoryForms({ agent, user }: FirstMemoryProps): ReactNode {
  const [name, setName] = useState(FIRST_AGENT.id);
  const target = { agent: agent ?? agentIdOf(name), user };
  return (
    <>
      {!agent && (
        <Field label="Agent" hint="the first memory creates it" className="max-w-72">
          {(id) => <Input id={id} value={name} onChange={(event) => setName(event.target.value)} />}
        </Field>
      )}
      <Card title="Type one here">
        <TypeHere {...target} />
      </Card>
      <Card title="Or send one from your program">
        <SendFromProgram {...target} />
      </Card>
    </>
  );
}
