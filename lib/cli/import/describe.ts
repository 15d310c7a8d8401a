import pluralize from 'pluralize';
import { FORMAT_NAMES } from '@/lib/core/imports/words';
import type { Import, ImportPreview, ImportSkip } from '@/lib/core/schemas/import';
import type { Estimate } from '@/lib/core/schemas/model';

const SHOWN = { reasons: 8, places: 3, users: 10 };

function countOf(count: number, noun: string): string {
  return `${count.toLocaleString('en')} ${pluralize(noun, count)}`;
}

function heading({ filename, formats }: Import | ImportPreview): string {
  return `${filename ?? 'Standard input'}: ${formats.map((format) => FORMAT_NAMES[format]).join(', ')}`;
}

/** By reason, each with its first places. */
function skipLines(skips: readonly ImportSkip[], skipped: number): string[] {
  const reasons = [...new Set(skips.map(({ reason }) => reason))].slice(0, SHOWN.reasons);
  const lines = reasons.flatMap((reason) => {
    const places = skips.filter((skip) => skip.reason === reason).map(({ place }) => place);
    const more = places.length > SHOWN.places ? '; …' : '';
    return [`    ${reason}`, `      ${places.slice(0, SHOWN.places).join('; ')}${more}`];
  });
  return skipped > 0 ? [`  Skipped: ${skipped.toLocaleString('en')}`, ...lines] : [];
}

function maskedLines({ masked = [] }: Import | ImportPreview): string[] {
  return masked.length > 0
    ? [`  Masked: ${masked.map(({ kind, count }) => countOf(count, kind)).join(', ')}`]
    : [];
}

export function describeImport(done: Import): string {
  const { id, status, imported, skipped, skips } = done;
  return [
    heading(done),
    `  Imported: ${countOf(imported, 'memory')}${status === 'done' ? '' : ` (${status})`}`,
    ...maskedLines(done),
    ...skipLines(skips, skipped),
    ...(skipped > skips.length ? [`    All of them: GET /api/v1/imports/${id}/skips`] : []),
    ...(imported > 0 ? [`  To take it back: dormouse import --undo ${id}`] : []),
  ].join('\n');
}

export function describeUndo({ undone, kept }: Import): string {
  const left =
    kept > 0 ? ` Kept, since they were changed or said again: ${kept.toLocaleString('en')}.` : '';
  return `Moved ${countOf(undone, 'memory')} to the trash.${left}`;
}

function describeEstimate({ model, calls, usd, days }: Estimate): string {
  const cost =
    usd === null ? 'at an unknown price' : usd < 0.01 ? 'under $0.01' : `about $${usd.toFixed(2)}`;
  const span = days > 1 ? `, over ${days} days under the daily budget` : '';
  return `Drawing facts takes about ${countOf(calls, 'call')} to ${model}, ${cost}${span}.`;
}

export function describePreview(preview: ImportPreview): string {
  const { kinds, users, columns, samples, from, to, known, estimate } = preview;
  const owners = users
    .slice(0, SHOWN.users)
    .map(({ user, count }) => `${user ?? "the agent's own"} (${count})`);
  const rows = {
    'Would import': kinds.map(({ kind, count }) => countOf(count, kind)).join(', ') || 'nothing',
    For: owners.join(', ') + (users.length > SHOWN.users ? ', …' : ''),
    Mind:
      users.some(({ user }) => user === null) &&
      "every user can recall the agent's own memories. --user keeps them to one.",
    Dated: from && to && `${from.slice(0, 10)} to ${to.slice(0, 10)}`,
    Columns: columns.map(({ name, readAs }) => `${name} → ${readAs}`).join(', '),
    'Already there': known > 0 && known.toLocaleString('en'),
    Cost: estimate && describeEstimate(estimate),
  };
  return [
    heading(preview),
    ...Object.entries(rows).flatMap(([name, value]) => (value ? `  ${name}: ${value}` : [])),
    ...maskedLines(preview),
    ...skipLines(preview.skips, preview.skipped),
    ...(samples.length > 0 ? ['  Samples:'] : []),
    ...samples.map(
      ({ kind, lead, content }) => `    ${kind.padEnd(7)}  ${lead ? `${lead}: ` : ''}${content}`,
    ),
  ].join('\n');
}
