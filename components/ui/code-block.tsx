'use client';

import { Copy } from 'lucide-react';
import type { ReactNode } from 'react';
import { toast } from 'sonner';
import { IconButton } from './button';
import { LongText } from './long-text';

async function copy(text: string): Promise<void> {
  try {
    await navigator.clipboard.writeText(text);
    toast('Copied');
  } catch {
    toast.error('The browser refused to copy. Select the text instead.');
  }
}

export function CodeBlock({ name, text }: { name: string; text: string }): ReactNode {
  return (
    <div className="relative rounded border bg-page text-left">
      <pre className="py-2.5 pr-10 pl-3 font-mono text-sm">
        <LongText text={text} firstChars={10_000} />
      </pre>
      <IconButton
        icon={Copy}
        label={`Copy ${name}`}
        className="absolute top-[5px] right-[5px]"
        onClick={() => void copy(text)}
      />
    </div>
  );
}
