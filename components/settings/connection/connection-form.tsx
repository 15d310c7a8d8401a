import { useState, type ReactNode } from 'react';
import { useSaveConnection } from '@/components/api/use-model';
import { Button } from '@/components/ui/button';
import { readForm } from '@/components/ui/field';
import { Problem, Spinner } from '@/components/ui/states';
import type { ConnectionTest, ModelSettings, ProviderName } from '@/lib/core/schemas/model';
import { ConnectionFields } from './connection-fields';
import { PROVIDER_NAMES } from '../words';

const PROVIDERS: [ProviderName, about: string][] = [
  ['anthropic', 'With an API key from Anthropic'],
  ['openai', 'Ollama, vLLM or a hosted service'],
];

interface ConnectionFormProps {
  settings: ModelSettings;
  /** With the test that was passed, or null when nothing was saved. */
  onClose: (test: ConnectionTest | null) => void;
}

export function ConnectionForm({ settings, onClose }: ConnectionFormProps): ReactNode {
  const save = useSaveConnection();
  const [provider, setProvider] = useState(settings.connection?.provider ?? 'anthropic');

  function submit(form: HTMLFormElement): void {
    const { url = '', key, lightModel, strongModel, input, output } = readForm(form);
    const body = {
      provider,
      url,
      key: key?.trim() || undefined,
      lightModel: lightModel?.trim() || undefined,
      strongModel: strongModel?.trim() || undefined,
      price: input && output ? { input: Number(input), output: Number(output) } : null,
    };
    save.mutate(body, { onSuccess: ({ test }) => onClose(test) });
  }

  return (
    <form
      className="space-y-4"
      onSubmit={(event) => {
        event.preventDefault();
        if (!save.isPending) submit(event.currentTarget);
      }}
    >
      <div role="radiogroup" aria-label="Provider" className="grid gap-3 sm:grid-cols-2">
        {PROVIDERS.map(([name, about]) => (
          <label
            key={name}
            className="flex cursor-pointer gap-2.5 rounded border px-3 py-2.5 hover:bg-selected has-checked:border-accent"
          >
            <input
              type="radio"
              name="provider"
              className="mt-1 self-start accent-accent"
              checked={name === provider}
              autoFocus={name === provider}
              onChange={() => {
                setProvider(name);
                save.reset();
              }}
            />
            <span>
              <span className="block font-medium">{PROVIDER_NAMES[name]}</span>
              <span className="text-sm text-muted">{about}</span>
            </span>
          </label>
        ))}
      </div>
      {/* Made anew for each provider, so that a key typed for one is never sent to the other. */}
      <ConnectionFields key={provider} provider={provider} settings={settings} />
      <Problem error={save.error} />
      <div className="flex flex-wrap items-center gap-2">
        <Button type="submit" tone="primary" aria-busy={save.isPending}>
          {save.isPending && <Spinner />} Test and save
        </Button>
        <Button disabled={save.isPending} onClick={() => onClose(null)}>
          Cancel
        </Button>
        <p className="text-sm text-muted sm:ml-1">It is saved only if one tiny call succeeds.</p>
      </div>
    </form>
  );
}
