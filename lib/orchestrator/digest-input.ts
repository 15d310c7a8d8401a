import pluralize from 'pluralize';
import { shorten } from '@/lib/core/label';
import { ORCHESTRATOR_AGENT, ORCHESTRATOR_RULES } from '@/lib/core/runs/orchestration';
import type { PieceOutline } from '@/lib/core/schemas/orchestrator';
import { reasonerFor, saveState, sideBySide, wakeAt, type Turn } from './turn';

const POINTS = 6;
const POINT_CHARS = 300;

/** Draws the points of the next few pieces. Each is stored as it comes, and never paid for twice. */
export async function digestInput(turn: Turn): Promise<void> {
  const { ctx, run, state, signal } = turn;
  const reasoner = await reasonerFor(ctx, state, { agent: ORCHESTRATOR_AGENT, occasion: run.id });
  const unread = { runId: run.id, digested: false };
  const rows = await ctx.db.inputPiece.findMany({
    where: unread,
    orderBy: { number: 'asc' },
    take: ORCHESTRATOR_RULES.sideBySide,
  });
  await sideBySide(
    rows.map(async ({ number, body, textBody }) => {
      const outline = ctx.codec.open<PieceOutline>(body);
      const { text } = ctx.codec.open<{ text: string }>(textBody);
      const drawn = await reasoner.digestPiece(
        run.goal,
        { heading: outline.heading, text },
        signal,
      );
      const points = drawn.map((point) => shorten(point, POINT_CHARS)).filter(Boolean);
      await ctx.db.inputPiece.updateMany({
        // One that was redacted meanwhile is read again.
        where: { ...unread, number, textBody },
        data: {
          digested: true,
          body: ctx.codec.seal({ ...outline, points: points.slice(0, POINTS) }),
        },
      });
    }),
  );
  const piecesRead = state.pieces - (await ctx.db.inputPiece.count({ where: unread }));
  const pieces = pluralize('piece', state.pieces, true);
  const text = `Drew the points from the input, in ${pieces}.`;
  await saveState(
    turn,
    { piecesRead, reasoner: reasoner.kind },
    piecesRead === state.pieces ? { kind: 'event', text } : undefined,
  );
  if (piecesRead === turn.run.orchestrator?.piecesRead) await wakeAt(turn, ctx.now());
}
