/**
 * Why a request or its body failed, as the end of a sentence about the server. Only the code is
 * used, because the messages of `fetch` can quote a header or a URL's password.
 */
export function describeNetworkFailure(error: unknown): string {
  if (error instanceof Error && error.name === 'TimeoutError') return 'did not answer in time';
  const cause = error instanceof Error ? error.cause : undefined;
  const code = cause instanceof Error && 'code' in cause ? ` (${String(cause.code)})` : '';
  return `could not be reached${code}`;
}
