/** What a request may hold. docs/api.md states these. */
export const LIMITS = {
  bodyBytes: 16 * 1024 * 1024,
  nestingDepth: 32,
  jsonValues: 100_000,
  messagesPerCall: 500,
  contentChars: 2_000_000,
  chatChars: 100_000,
  queryChars: 20_000,
  fieldChars: 10_000,
  nameChars: 256,
  labelChars: 40,
  metadataChars: 65_536,
  listItems: 100,
  sources: 1_000,
  perspectives: 12,
  pageItems: 500,
  graphNodes: 500,
} as const;
