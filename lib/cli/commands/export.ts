import { Command, Option } from 'commander';
import { exportFormatSchema } from '@/lib/core/schemas/export';
import type { ExportOptions } from '../export/save-export';
import { loadSettings } from '../load-settings';
import { jsonOption } from '../output';

export function exportCommand(): Command {
  return new Command('export')
    .description('save an agent or a user as an archive, as CSV or as a knowledge pack')
    .argument('[file]', 'a file or a folder; without it, or with -, standard output')
    .option('-a, --agent <id>', 'the agent; without it, --user is exported from every agent')
    .option('-u, --user <id>', 'only this user, with their recalls and runs')
    .addOption(
      new Option('-f, --format <format>', 'by default csv for a .csv file, else archive').choices(
        exportFormatSchema.options,
      ),
    )
    .option('--anonymise', 'put pseudonyms in place of names, e-mail addresses and phone numbers')
    .option('--force', 'replace the file if it exists')
    .addOption(jsonOption())
    .action(async (file: string | undefined, options: ExportOptions) =>
      (await import('../export/save-export')).saveExport(loadSettings(), file, options),
    );
}
