import { useId, type ReactNode } from 'react';
import { useCaller } from '@/components/api/use-account';
import { useScope } from '@/components/scope/scope-context';
import { Field, Input } from '@/components/ui/field';
import { Select, type Option } from '@/components/ui/select';
import type { ImportOptions, ImportPreview } from '@/lib/core/schemas/import';

const CHOICES = {
  dateOrder: [
    { value: undefined, label: 'As the file shows' },
    { value: 'dmy', label: 'Day first' },
    { value: 'mdy', label: 'Month first' },
  ],
  encoding: [
    { value: undefined, label: 'Unicode' },
    { value: 'windows-1252', label: 'Western (Windows)' },
    { value: 'macintosh', label: 'Western (Mac)' },
    { value: 'windows-1250', label: 'Central European' },
    { value: 'windows-1251', label: 'Cyrillic' },
    { value: 'shift_jis', label: 'Japanese' },
    { value: 'gbk', label: 'Chinese, simplified' },
    { value: 'big5', label: 'Chinese, traditional' },
    { value: 'euc-kr', label: 'Korean' },
  ],
  memoryFiles: [
    { value: undefined, label: 'Auto-detect' },
    { value: false, label: 'Documents' },
    { value: true, label: 'Memory tool files' },
  ],
};

interface ReadingOptionsProps {
  options: ImportOptions;
  /** Absent when the file was refused. */
  preview?: ImportPreview;
  problem?: string;
  onChange: (options: ImportOptions) => void;
}

/** Only the choices that can matter for this file. */
export function ReadingOptions({
  options,
  preview,
  problem = '',
  onChange,
}: ReadingOptionsProps): ReactNode {
  const { users } = useScope();
  const isLimited = Boolean(useCaller().data?.user);
  const listId = useId();
  const { formats = [], columns = [] } = preview ?? {};
  const names: Option<string | undefined>[] = [
    { value: undefined, label: 'Auto-detect' },
    ...columns.map(({ name }) => ({ value: name, label: name })),
  ];
  const choice = (
    option: keyof ImportOptions,
    label: string,
    choices: Option<unknown>[],
    matters: boolean,
  ): ReactNode =>
    (matters || options[option] !== undefined) && (
      <div className="space-y-1">
        <div aria-hidden className="text-sm font-medium text-muted">
          {label}
        </div>
        <Select
          label={label}
          value={options[option]}
          options={choices}
          onChange={(value) => onChange({ ...options, [option]: value })}
        />
      </div>
    );
  const setUser = (text: string): void => onChange({ ...options, user: text.trim() || undefined });
  return (
    <div className="flex flex-wrap items-start gap-3">
      {!isLimited && (
        <Field label="For the user" hint="optional" className="w-52">
          {(id) => (
            <>
              <Input
                id={id}
                list={listId}
                defaultValue={options.user}
                placeholder={
                  preview?.users.some(({ user }) => user) ? 'Whom the file names' : 'A user’s id'
                }
                onBlur={({ target }) => setUser(target.value)}
                onKeyDown={({ key, currentTarget }) =>
                  key === 'Enter' && setUser(currentTarget.value)
                }
              />
              <datalist id={listId}>
                {users.map((user) => (
                  <option key={user.id} value={user.id}>
                    {user.name}
                  </option>
                ))}
              </datalist>
            </>
          )}
        </Field>
      )}
      {choice('contentColumn', 'Text column', names, columns.length > 1)}
      {choice('userColumn', 'User column', names, columns.length > 1)}
      {choice('dateOrder', 'Dates', CHOICES.dateOrder, problem.startsWith('dateOrder'))}
      {choice(
        'encoding',
        'Encoding',
        CHOICES.encoding,
        [problem, ...(preview?.skips ?? []).map(({ reason }) => reason)].some((text) =>
          text.includes('set encoding'),
        ),
      )}
      {choice(
        'memoryFiles',
        'Text files',
        CHOICES.memoryFiles,
        formats.some((format) => ['markdown', 'text', 'memory-tool'].includes(format)),
      )}
    </div>
  );
}
