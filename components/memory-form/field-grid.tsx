import clsx from 'clsx';
import { memo, type ComponentProps, type ReactNode } from 'react';
import { Field, Input, NativeSelect, Textarea } from '@/components/ui/field';
import { CONTROLS, type Control } from './controls';
import type { FormField } from './fields';

const HINTS: Partial<Record<Control, string>> = {
  list: 'one per line',
  share: '0 to 1',
  json: 'JSON',
};
const HALF_WIDTH: Control[] = ['time', 'share', 'count', 'flag'];
const CHOICES = { role: ['', 'user', 'assistant', 'system', 'tool'], flag: ['no', 'yes'] };

const INPUTS: Record<'line' | 'time' | 'share' | 'count', ComponentProps<'input'>> = {
  line: {},
  time: { type: 'datetime-local', max: '9999-12-31T23:59', className: 'px-1.5! text-sm' },
  share: { type: 'number', min: 0, max: 1, step: 'any' },
  count: { type: 'number', min: 0 },
};

interface FieldGridProps {
  fields: FormField[];
  /** What the form opens with. Without it, fields start blank and the API's defaults apply. */
  base?: Record<string, unknown>;
  /** A draft's texts, which take the place of the base's. */
  texts?: Record<string, string>;
}

/** The controls keep their own text, so typing in a very long one renders nothing again. */
export function FieldGrid({ fields, base, texts }: FieldGridProps): ReactNode {
  return (
    <div className="grid grid-cols-2 gap-x-2 gap-y-3">
      {fields.map(({ name, label, control, required }) => (
        <Field
          key={name}
          label={label}
          hint={HINTS[control]}
          className={clsx(!HALF_WIDTH.includes(control) && 'col-span-2')}
        >
          {(id) => (
            <FieldControl
              id={id}
              name={name}
              control={control}
              defaultValue={texts?.[name] ?? CONTROLS[control].toText(base?.[name])}
              required={required && (!!base || control === 'prose')}
            />
          )}
        </Field>
      ))}
    </div>
  );
}

interface FieldControlProps {
  id: string;
  name: string;
  control: Control;
  defaultValue: string;
  required?: boolean;
}

const FieldControl = memo(function FieldControl({
  control,
  ...props
}: FieldControlProps): ReactNode {
  switch (control) {
    case 'prose':
      return (
        <Textarea
          {...props}
          autoFocus
          spellCheck={props.defaultValue.length < 10_000}
          className="min-h-24"
        />
      );
    case 'list':
    case 'json':
      return <Textarea {...props} className={clsx(control === 'json' && 'font-mono')} />;
    case 'role':
    case 'flag':
      return <NativeSelect {...props} choices={CHOICES[control]} />;
    default:
      return <Input {...props} {...INPUTS[control]} />;
  }
});
