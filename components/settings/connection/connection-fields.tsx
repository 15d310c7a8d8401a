import { useState, type ReactNode } from 'react';
import { Field, Input } from '@/components/ui/field';
import type { ModelSettings, Price, ProviderName } from '@/lib/core/schemas/model';

interface ConnectionFieldsProps {
  provider: ProviderName;
  settings: ModelSettings;
}

export function ConnectionFields({ provider, settings }: ConnectionFieldsProps): ReactNode {
  const isClaude = provider === 'anthropic';
  const present = settings.connection?.provider === provider ? settings.connection : undefined;
  const start = present ?? (isClaude ? settings.claudeDefaults : undefined);
  const [url, setUrl] = useState(start?.url ?? '');
  const hasSavedKey = present?.source === 'saved' && present.hasKey && !present.problem;
  const keepsKey = hasSavedKey && url.trim() === present.url;
  const keyHint = isClaude ? 'stored encrypted, never shown again' : 'if it needs one';
  return (
    <div className="grid gap-3 sm:grid-cols-2">
      <Field label="Address">
        {(id) => (
          <Input
            id={id}
            name="url"
            type="url"
            required
            placeholder={isClaude ? undefined : 'http://localhost:11434/v1'}
            value={url}
            onChange={(event) => setUrl(event.target.value)}
          />
        )}
      </Field>
      <Field
        label="API key"
        hint={hasSavedKey && !keepsKey ? 'enter it again for a new address' : keyHint}
      >
        {(id) => (
          <Input
            id={id}
            name="key"
            type="password"
            // Keeps a browser from filling in a password that it has saved for this site.
            autoComplete="new-password"
            required={isClaude && !keepsKey}
            placeholder={keepsKey ? 'Leave blank to keep the saved key' : undefined}
          />
        )}
      </Field>
      <Field label="Strong model" hint="answers and forms concepts">
        {(id) => (
          <Input
            id={id}
            name="strongModel"
            required
            spellCheck={false}
            defaultValue={start?.strongModel}
          />
        )}
      </Field>
      <Field label="Light model" hint="learns facts and tidies">
        {(id) => (
          <Input
            id={id}
            name="lightModel"
            required={isClaude}
            spellCheck={false}
            placeholder={isClaude ? undefined : 'Leave blank to use the strong model'}
            defaultValue={start?.lightModel}
          />
        )}
      </Field>
      <PriceFields price={present?.price ?? null} />
    </div>
  );
}

function PriceFields({ price }: { price: Price | null }): ReactNode {
  const [texts, setTexts] = useState({
    input: String(price?.input ?? ''),
    output: String(price?.output ?? ''),
  });
  const sides = [
    ['input', 'Input price'],
    ['output', 'Output price'],
  ] as const;
  return (
    <details open={price !== null} className="sm:col-span-2">
      <summary className="w-fit text-sm text-muted hover:text-ink">
        Set the light model’s price, for estimates
      </summary>
      <div className="grid gap-3 pt-2 sm:grid-cols-2">
        {sides.map(([name, label]) => (
          <Field key={name} label={label} hint="US$ for a million tokens">
            {(id) => (
              <Input
                id={id}
                name={name}
                type="number"
                min={0}
                step="any"
                required={texts.input + texts.output !== ''}
                value={texts[name]}
                onChange={(event) => setTexts({ ...texts, [name]: event.target.value })}
              />
            )}
          </Field>
        ))}
      </div>
    </details>
  );
}
