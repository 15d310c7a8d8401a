import { FileUp } from 'lucide-react';
import { useRef, useState, type ReactNode } from 'react';
import { countOf, formatCount } from '@/components/format/numbers';
import { Button } from '@/components/ui/button';
import { Field, Textarea } from '@/components/ui/field';
import { Problem } from '@/components/ui/states';
import { ORCHESTRATOR_RULES } from '@/lib/core/runs/orchestration';

const { inputChars } = ORCHESTRATOR_RULES;
const MAX_BYTES_PER_CHAR = 3;

async function readText(file: File): Promise<string> {
  const tooLong = new Error(`${file.name} has more than ${formatCount(inputChars)} characters.`);
  if (file.size > inputChars * MAX_BYTES_PER_CHAR) throw tooLong;
  const text = await file.text();
  if (/\0|\uFFFD|^%PDF-/.test(text)) throw new Error(`${file.name} is not plain text in UTF-8.`);
  if (text.length > inputChars) throw tooLong;
  return text;
}

interface InputFieldProps {
  value: string;
  onChange: (text: string) => void;
}

/** A run's material, pasted or from a text file. */
export function InputField({ value, onChange }: InputFieldProps): ReactNode {
  const picker = useRef<HTMLInputElement>(null);
  const [error, setError] = useState<Error | null>(null);
  const change = (text: string): void => {
    setError(null);
    onChange(text);
  };
  return (
    <Field label="Input" hint="optional; text or Markdown">
      {(id) => (
        <>
          <Textarea
            id={id}
            value={value}
            className="h-28"
            onChange={(event) => change(event.target.value)}
          />
          <div className="flex items-center gap-2">
            <Button onClick={() => picker.current?.click()}>
              <FileUp /> From a file
            </Button>
            <span className="text-sm text-muted">
              {value && countOf(value.length, 'character')}
            </span>
            <input
              ref={picker}
              type="file"
              hidden
              accept="text/*,.md,.markdown"
              onChange={({ target }) => {
                const file = target.files?.[0];
                if (file) readText(file).then(change, setError);
                target.value = '';
              }}
            />
          </div>
          <Problem error={error} />
        </>
      )}
    </Field>
  );
}
