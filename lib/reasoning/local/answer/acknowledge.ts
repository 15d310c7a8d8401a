import { MOST_OFFERED } from '@/lib/core/schemas/chat';
import type { Effects } from '../../answering';
import { listOf, type Voice } from './voice';

/** Paragraphs that say what the message did to memory. */
export function acknowledge(effects: Effects, voice: Voice): string[] {
  const told = (lead: string, contents: readonly string[]): string[] => {
    const list = listOf(
      [...new Set(contents)].map((content) => voice.tell(content)),
      voice,
    );
    return list ? [`${lead}${list.startsWith('- ') ? '\n\n' : ' '}${list}`] : [];
  };
  const { learned, confirmed, changed, forgotten, unsureToForget } = effects;
  return [
    ...(forgotten.length > 0
      ? [
          `Done${voice.address}. I have forgotten ${forgotten.length > 1 ? `those ${forgotten.length} things` : 'that'}.`,
        ]
      : []),
    ...askWhich(unsureToForget, voice),
    ...told(`Noted${voice.address}.`, learned),
    ...told(
      'I have updated that.',
      changed.flatMap(({ now }) => now ?? []),
    ),
    ...told(
      'I have noted that this no longer holds:',
      changed.flatMap(({ was, now }) => (now ? [] : was)),
    ),
    ...told('Yes, I remember.', confirmed),
  ];
}

function askWhich(possible: readonly string[] | null, voice: Voice): string[] {
  if (!possible) return [];
  const [first, ...others] = possible.map((content) => voice.tell(content));
  if (!first) return ['I remember nothing like that, so I have deleted nothing.'];
  if (others.length === 0) return ['Is this what I should forget?', `> ${first}`];
  const listed = [first, ...others].slice(0, MOST_OFFERED);
  const rest = possible.length - listed.length;
  return [
    'Which of these should I forget? Give its number, or say “all”.',
    listed.map((line, i) => `${i + 1}. ${line}`).join('\n'),
    ...(rest > 0 ? [`“All” also takes ${rest} more.`] : []),
  ];
}
