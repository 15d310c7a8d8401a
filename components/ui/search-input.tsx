import { Search } from 'lucide-react';
import { useRef, useState, type ReactNode } from 'react';
import { useHotkeys } from 'react-hotkeys-hook';
import { useDebouncedCallback } from 'use-debounce';
import { Input } from './field';

const TYPING_PAUSE_MS = 250;

interface SearchInputProps {
  label: string;
  value: string;
  onChange: (value: string) => void;
  /** Whether `/` focuses it. One on a page may. */
  hotkey?: boolean;
}

/** Reports its text when typing pauses. Esc leaves it, which frees the other keys. */
export function SearchInput({
  label,
  value,
  onChange,
  hotkey = false,
}: SearchInputProps): ReactNode {
  const input = useRef<HTMLInputElement>(null);
  const [unreported, setUnreported] = useState<string | null>(null);
  const report = useDebouncedCallback((text: string) => {
    onChange(text);
    setUnreported(null);
  }, TYPING_PAUSE_MS);
  useHotkeys('/', () => input.current?.select(), {
    useKey: true,
    preventDefault: true,
    ignoreModifiers: true,
    enabled: hotkey,
  });

  return (
    <div className="group relative min-w-48 flex-1 max-sm:basis-full">
      <Search className="pointer-events-none absolute top-[7px] left-2.5 text-muted" />
      <Input
        ref={input}
        role="searchbox"
        aria-label={label}
        placeholder={label}
        className="px-8"
        value={unreported ?? value}
        onChange={({ target }) => {
          setUnreported(target.value);
          report(target.value);
        }}
        onKeyDown={({ key, currentTarget }) => {
          if (key === 'Enter') report.flush();
          if (key === 'Escape') currentTarget.blur();
        }}
      />
      {hotkey && (
        <kbd
          aria-hidden
          className="absolute top-[5px] right-1.5 rounded-sm border px-1.5 font-sans text-xs text-muted group-focus-within:hidden max-md:hidden"
        >
          /
        </kbd>
      )}
    </div>
  );
}
