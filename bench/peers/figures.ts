import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { z } from 'zod';

const figureSchema = z.object({
  system: z.string(),
  measure: z.enum(['p50', 'p95', 'load', 'missed']),
  /** The size or the questions. Only figures that agree in it are compared. */
  on: z.string(),
  value: z.number(),
});

export type Figure = z.infer<typeof figureSchema>;

/** Takes one figure of the system that is being measured. */
export type Note = (figure: Omit<Figure, 'system'>) => void;

/** The latest of each figure. With a file, they outlast the run. */
export class Figures {
  all: Figure[];

  constructor(private readonly file?: string) {
    const saved: unknown = file && existsSync(file) ? JSON.parse(readFileSync(file, 'utf8')) : [];
    this.all = z.array(figureSchema).parse(saved);
  }

  noteFor(system: string): Note {
    return ({ measure, on, value }) => {
      const others = this.all.filter(
        (old) => old.system !== system || old.measure !== measure || old.on !== on,
      );
      this.all = [...others, { system, measure, on, value }];
      if (this.file) writeFileSync(this.file, JSON.stringify(this.all, null, 2));
    };
  }
}
