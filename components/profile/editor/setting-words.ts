import type { AgentSettings } from '@/lib/core/agent-settings';
import type { Masking } from '@/lib/core/schemas/masking';

export const SECTIONS = [
  'When it sleeps',
  'Strength and fading',
  'Recall and tiers',
  'Privacy',
] as const;

interface SettingWords {
  section: (typeof SECTIONS)[number];
  label: string;
  about: string;
  unit?: string;
  /** What the stored number is multiplied by for showing. */
  scale?: number;
}

const KB = { section: 'Recall and tiers', unit: 'KB', scale: 1 / 1024 } as const;

/** In the order shown. */
export const SETTING_WORDS: Record<keyof AgentSettings, SettingWords> = {
  autoSleep: {
    section: 'When it sleeps',
    label: 'Sleep by itself',
    about: 'Switched off, it sleeps only when asked.',
  },
  sleepSchedule: {
    section: 'When it sleeps',
    label: 'Schedule',
    about: 'A cron pattern in the server’s time zone.',
  },
  sleepAfterIdleMinutes: {
    section: 'When it sleeps',
    label: 'Sleep when idle for',
    about: 'If there is something new to learn.',
    unit: 'minutes',
  },
  sleepAfterEpisodes: {
    section: 'When it sleeps',
    label: 'Sleep after',
    about: 'So that a busy agent does not wait for the night.',
    unit: 'messages',
  },
  useBoost: {
    section: 'Strength and fading',
    label: 'Strength gained by a use',
    about: 'A memory starts at 1. It is used when it is cited, or reported by feedback.',
  },
  perspectiveBoost: {
    section: 'Strength and fading',
    label: 'Strength gained in the perspective',
    about: 'What a use adds in the perspective of the question.',
  },
  outcomeBoost: {
    section: 'Strength and fading',
    label: 'Extra for a good outcome',
    about: 'Added when the use was helpful or a success.',
  },
  retention: {
    section: 'Strength and fading',
    label: 'Strength kept each active day',
    about: 'The more a memory has been used, the slower it fades. Idle days do not count.',
    scale: 100,
  },
  archiveBelow: {
    section: 'Strength and fading',
    label: 'Faded below a strength of',
    about: 'Sleep archives it. Recall still finds it, and a use revives it.',
  },
  importantFrom: {
    section: 'Strength and fading',
    label: 'Protected from an importance of',
    about: 'From 0 to 1. Such a memory is never archived, and has first claim on working memory.',
  },
  capacity: {
    section: 'Strength and fading',
    label: 'Capacity for each user',
    about: 'Beyond it, sleep archives the weakest.',
    unit: 'memories',
  },
  ranking: {
    section: 'Recall and tiers',
    label: 'Order of results',
    about:
      'Relevance puts the best match first. Habit favours what is strong and recent, and can bury old answers.',
  },
  personaBytes: {
    ...KB,
    label: 'Persona budget',
    about: 'How much of the persona goes into a prompt.',
  },
  workingBytes: {
    ...KB,
    label: 'Working memory budget',
    about: 'What goes into every prompt, whatever is asked.',
  },
  archivalBytes: {
    ...KB,
    label: 'Archival budget',
    about: 'What recall tries first. The rest overflows to search.',
  },
  masking: {
    section: 'Privacy',
    label: 'Mask in incoming text',
    about:
      'Before it is stored or sent to a model, each becomes a mask such as [masked card 4242]. What is stored already stays as it is.',
  },
};

export const MASKING_NAMES: Record<keyof Masking, string> = {
  secrets: 'Keys, passwords and card numbers',
  emails: 'E-mail addresses',
  phones: 'Phone numbers',
};

/** A stored number as the form shows it, without the noise of floating point. */
export function scaled(stored: number, scale = 1): number {
  return Number((stored * scale).toPrecision(12));
}

export function describeSetting(
  value: AgentSettings[keyof AgentSettings],
  { unit = '', scale }: SettingWords,
): string {
  if (typeof value === 'boolean') return value ? 'on' : 'off';
  if (typeof value === 'number')
    return `${scaled(value, scale).toLocaleString('en')} ${unit}`.trim();
  if (typeof value === 'string') return value;
  if (Array.isArray(value)) return `${value.map(({ keeps }) => scaled(keeps, scale)).join(', ')}%`;
  if (!('secrets' in value)) return Object.values(value).join(', ');
  const masked = (Object.keys(MASKING_NAMES) as (keyof Masking)[]).filter((what) => value[what]);
  return masked.map((what) => MASKING_NAMES[what].toLowerCase()).join('; ') || 'nothing';
}
