import type { Scope } from '@/lib/agents/scope';
import type { AgentSettings } from '@/lib/core/agent-settings';
import { Prisma } from '@/lib/db/generated/client';

/** The scopes as a table `s` with `id` and `"activeDays"`, as the expressions below expect. */
export function scopesSql(scopes: readonly Scope[]): Prisma.Sql {
  return Prisma.sql`unnest(
    ${scopes.map(({ id }) => id)}::int[], ${scopes.map(({ activeDays }) => activeDays)}::int[]
  ) AS s(id, "activeDays")`;
}

/**
 * `fadeTo` for sorting and filtering in the database: the present strength of the memory `m`,
 * overall or in one perspective. The exponent is bounded because PostgreSQL refuses to underflow.
 */
export function strengthSql({ retention }: AgentSettings, perspectiveKey?: string): Prisma.Sql {
  const written =
    perspectiveKey === undefined
      ? Prisma.sql`m.strength`
      : Prisma.sql`coalesce((m.perspectives ->> ${perspectiveKey})::float8, 0)`;
  const steps = retention
    .toReversed()
    .map(
      ({ uses, keeps }) => Prisma.sql`WHEN m.uses >= ${uses}::int THEN ${Math.log(keeps)}::float8`,
    );
  return Prisma.sql`(${written} * exp(greatest(-200,
    CASE ${Prisma.join(steps, ' ')} END * greatest(0, s."activeDays" - m."strengthDay"))))`;
}
