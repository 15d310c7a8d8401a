import { useId, type ReactNode } from 'react';
import { describeSchedule } from '@/components/sleep/words';
import { Input } from '@/components/ui/field';
import { Toggle } from '@/components/ui/toggle';
import { DEFAULT_AGENT_SETTINGS, type AgentSettings } from '@/lib/core/agent-settings';
import { IssueLine } from './issue-line';
import { MaskingControl, NumberInput, RankingControl, RetentionControl } from './setting-controls';
import { describeSetting, SECTIONS, SETTING_WORDS } from './setting-words';
import type { AgentEditor } from './use-agent-editor';

type Name = keyof AgentSettings;

const NAMES = Object.keys(SETTING_WORDS) as Name[];

export function Settings({ editor }: { editor: AgentEditor }): ReactNode {
  return (
    <div className="space-y-4">
      {SECTIONS.map((section) => (
        <section
          key={section}
          aria-label={section}
          className="divide-y rounded-lg border bg-panel px-4"
        >
          <h2 className="py-3 font-semibold">{section}</h2>
          {NAMES.filter((name) => SETTING_WORDS[name].section === section).map((name) => (
            <Setting key={name} name={name} editor={editor} />
          ))}
        </section>
      ))}
    </div>
  );
}

function Setting({ name, editor }: { name: Name; editor: AgentEditor }): ReactNode {
  const id = useId();
  const words = SETTING_WORDS[name];
  const { settings } = editor.shown;
  const standard = DEFAULT_AGENT_SETTINGS[name];
  const set = (value: AgentSettings[Name]): void => editor.change({ settings: { [name]: value } });

  function control(): ReactNode {
    if (name === 'ranking') return <RankingControl value={settings[name]} onChange={set} />;
    if (name === 'retention') return <RetentionControl value={settings[name]} onChange={set} />;
    if (name === 'masking') return <MaskingControl value={settings[name]} onChange={set} />;
    const value = settings[name];
    if (typeof value === 'boolean') return <Toggle id={id} checked={value} onChange={set} />;
    if (typeof value === 'string') {
      return (
        <>
          <Input
            id={id}
            className="w-44! font-mono"
            value={value}
            onChange={({ target }) => set(target.value)}
          />
          <p className="text-sm text-muted">{describeSchedule(value)}</p>
        </>
      );
    }
    // Budgets are whole bytes, whatever fraction of a kilobyte is typed.
    const onChange = (typed: number): void =>
      set(name.endsWith('Bytes') ? Math.round(typed) : typed);
    return (
      <p className="flex items-center gap-2">
        <NumberInput id={id} value={value} scale={words.scale} onChange={onChange} />
        <span className="text-muted">{words.unit}</span>
      </p>
    );
  }

  return (
    <div className="grid grid-cols-1 items-start gap-x-8 gap-y-2 py-3 @2xl:grid-cols-[minmax(0,1fr)_20rem]">
      <div>
        <label htmlFor={id} className="font-medium">
          {words.label}
        </label>
        <p className="text-sm text-muted">
          {words.about} Default: {describeSetting(standard, words)}.{' '}
          {JSON.stringify(settings[name]) !== JSON.stringify(standard) && (
            <button
              type="button"
              aria-label={`Reset “${words.label}”`}
              className="font-medium text-accent underline"
              onClick={() => set(standard)}
            >
              Reset
            </button>
          )}
        </p>
      </div>
      <div className="space-y-1.5 @2xl:pt-1">
        {control()}
        <IssueLine issue={editor.issues.get(name)} scale={words.scale} />
      </div>
    </div>
  );
}
