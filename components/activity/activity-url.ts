import {
  parseAsBoolean,
  parseAsString,
  parseAsStringLiteral,
  useQueryStates,
  type inferParserType,
  type UseQueryStatesReturn,
} from 'nuqs';
import type { Nullable } from '@/components/api/client';
import { auditKindSchema, jobStatusSchema, type AuditFilter } from '@/lib/core/schemas/activity';

/** `agent`, `user` and `memory` are the pickers' and the inspector's, on every page. */
const activityParams = {
  view: parseAsStringLiteral(['audit', 'jobs', 'latency', 'model']).withDefault('audit'),
  who: parseAsString,
  kind: parseAsStringLiteral(auditKindSchema.options),
  ofAgent: parseAsString,
  ofUser: parseAsString,
  ofMemory: parseAsString,
  from: parseAsString,
  to: parseAsString,
  pageViews: parseAsBoolean.withDefault(false),
  entry: parseAsString,
  status: parseAsStringLiteral(jobStatusSchema.options),
};

export const NO_FILTERS = {
  who: null,
  kind: null,
  ofAgent: null,
  ofUser: null,
  ofMemory: null,
  from: null,
  to: null,
};

export function useActivityUrl(): UseQueryStatesReturn<typeof activityParams> {
  return useQueryStates(activityParams, { history: 'push' });
}

export function filterOf(url: inferParserType<typeof activityParams>): Nullable<AuditFilter> {
  const { who: caller, kind, ofAgent: agent, ofUser: user, ofMemory: memory, from, to } = url;
  return {
    caller,
    kind,
    agent,
    user,
    memory,
    from,
    to,
    skipPageViews: url.pageViews ? null : true,
  };
}
