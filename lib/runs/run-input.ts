import type { Context } from '@/lib/access/context';
import { redacted, type Test } from '@/lib/core/runs/redact';
import type { Piece } from '@/lib/core/runs/split-input';
import type { PieceOutline } from '@/lib/core/schemas/orchestrator';
import { ERASED } from '@/lib/core/text/secret';
import { estimateTokens } from '@/lib/core/text/tokens';
import type { RunChange } from './change/run-change';

interface TextBody {
  text: string;
}

export async function storeInput({ ctx, tx, run }: RunChange, pieces: Piece[]): Promise<void> {
  const data = pieces.map(({ heading, text }, i) => {
    const outline: PieceOutline = {
      number: i + 1,
      heading,
      tokens: estimateTokens(text),
      points: [],
    };
    const bodies = { body: ctx.codec.seal(outline), textBody: ctx.codec.seal({ text }) };
    return { runId: run.id, number: outline.number, digested: false, ...bodies };
  });
  await tx.inputPiece.createMany({ data });
}

export async function readOutline(ctx: Context, runId: string): Promise<PieceOutline[]> {
  const rows = await ctx.db.inputPiece.findMany({
    where: { runId },
    select: { body: true },
    orderBy: { number: 'asc' },
  });
  return rows.map(({ body }) => ctx.codec.open<PieceOutline>(body));
}

export async function readPiece(
  ctx: Context,
  runId: string,
  number: number,
): Promise<string | null> {
  const row = await ctx.db.inputPiece.findFirst({ where: { runId, number } });
  return row && ctx.codec.open<TextBody>(row.textBody).text;
}

/** Paragraph by paragraph, so that tasks can still work from the rest. */
export async function redactInput({ ctx, tx, run }: RunChange, quotes: Test): Promise<void> {
  if (!run.state.orchestrator) return;
  for (const row of await tx.inputPiece.findMany({ where: { runId: run.id } })) {
    const before = {
      outline: ctx.codec.open<PieceOutline>(row.body),
      text: ctx.codec.open<TextBody>(row.textBody).text,
    };
    const paragraphs = before.text.split(/(\n\s*\n)/).map((part) => redacted(part, quotes));
    const text = quotes(paragraphs.join('')) ? ERASED : paragraphs.join('');
    const { heading, points } = before.outline;
    if (text === before.text && !quotes([heading, ...points].join('\n'))) continue;
    // Its points may say the same in other words.
    const outline = { ...before.outline, heading: redacted(heading, quotes), points: [] };
    await tx.inputPiece.updateMany({
      where: { runId: run.id, number: row.number },
      data: { body: ctx.codec.seal(outline), textBody: ctx.codec.seal({ text }) },
    });
  }
}
