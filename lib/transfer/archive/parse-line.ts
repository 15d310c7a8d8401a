import { z } from 'zod';
import { invalidRequest } from '@/lib/core/errors';
import { LIMITS } from '@/lib/core/limits';
import {
  ARCHIVE_FORMAT,
  ARCHIVE_VERSION,
  archiveRecordSchema,
  type ArchiveRecord,
} from './records';

export const ARCHIVE_END_MISSING =
  'The archive is cut short: its last line is not the "end" record. Export it again.';

/** A record wraps what a request brought in this many levels more. */
const WRAPPING_DEPTH = 4;

const anyHeaderSchema = z.object({
  type: z.literal('header'),
  format: z.literal(ARCHIVE_FORMAT),
  version: z.unknown(),
});

/** Of any version, so that a newer archive is refused as such and not read as something else. */
export function isArchiveHeader(value: unknown): boolean {
  return anyHeaderSchema.safeParse(value).success;
}

/** One line of an archive, as `JSON.parse` gave it. */
export function parseArchiveLine(value: unknown): ArchiveRecord {
  const version = anyHeaderSchema.safeParse(value).data?.version;
  if (typeof version === 'number' && version > ARCHIVE_VERSION) {
    throw invalidRequest(
      `This archive has version ${version}, and this Dormouse reads version ${ARCHIVE_VERSION}. Upgrade Dormouse to import it.`,
    );
  }
  if (nestsDeeperThan(LIMITS.nestingDepth + WRAPPING_DEPTH, value)) {
    throw invalidRequest(
      `The record nests deeper than ${LIMITS.nestingDepth + WRAPPING_DEPTH} levels.`,
    );
  }
  const { data, error } = archiveRecordSchema.safeParse(value, {
    error: (issue) => (issue.input === undefined ? 'is required' : undefined),
  });
  if (data) return data;
  const [{ path, message }] = error.issues as [z.core.$ZodIssue];
  if (path.length === 0) throw invalidRequest('The line is not a JSON object.');
  if (path[0] === 'type')
    throw invalidRequest('type: is not a type of record that an archive holds.');
  throw invalidRequest(`${z.core.toDotPath(path)}: ${message}.`);
}

function nestsDeeperThan(levels: number, value: unknown): boolean {
  if (typeof value !== 'object' || value === null) return false;
  return levels === 0 || Object.values(value).some((each) => nestsDeeperThan(levels - 1, each));
}
