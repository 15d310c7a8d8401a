import type { ModelUse, ProviderName } from '@/lib/core/schemas/model';

export const PROVIDER_NAMES: Record<ProviderName, string> = {
  anthropic: 'Claude',
  openai: 'OpenAI-compatible endpoint',
};

export const PURPOSE_NAMES: Record<ModelUse['purpose'], string> = {
  extract: 'Learning facts',
  answer: 'Answering',
  consolidate: 'Forming concepts',
  digest: 'Reading a run’s input',
  plan: 'Planning runs',
  work: 'Working on tasks',
  examine: 'Testing in courses',
  tidy: 'Tidying',
  test: 'Connection test',
};

const dollars = new Intl.NumberFormat('en', { style: 'currency', currency: 'USD' });
const day = new Intl.DateTimeFormat('en-GB', { day: 'numeric', month: 'short', timeZone: 'UTC' });

export function formatCost(usd: number): string {
  if (usd === 0) return 'Nothing';
  return usd < 0.01 ? `Under ${dollars.format(0.01)}` : `About ${dollars.format(usd)}`;
}

/** A UTC day, which the browser's time zone must not shift. */
export function formatDay(date: string): string {
  return day.format(new Date(date));
}
