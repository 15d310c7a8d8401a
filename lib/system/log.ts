import { destination, pino, type Logger } from 'pino';
import pretty from 'pino-pretty';
import type { Settings } from '@/lib/core/settings';
import { factsOf } from './failure-facts';

const STDERR = 2;
const QUIET = 'warn';

/**
 * JSON lines on stderr, or readable ones on a terminal. A message is a constant and its fields are
 * ids and numbers. An error goes under `err`, which leaves out its words.
 */
export const log: Logger = pino(
  {
    level: QUIET,
    timestamp: pino.stdTimeFunctions.isoTime,
    formatters: { level: (level) => ({ level }) },
    serializers: { err: (error: unknown) => factsOf(error) },
    hooks: {
      // Given no message, pino would take the error's.
      logMethod(line, write) {
        write.apply(this, typeof line[0] === 'string' ? line : [line[0], line[1] ?? 'Failed']);
      },
    },
  },
  process.stderr.isTTY
    ? pretty({ destination: STDERR, sync: true, ignore: 'pid,hostname', singleLine: true })
    : destination({ dest: STDERR, sync: true }),
);

export function applyLogLevel({ DORMOUSE_LOG_LEVEL: level = QUIET }: Settings): void {
  if (log.level !== level) log.level = level;
}
