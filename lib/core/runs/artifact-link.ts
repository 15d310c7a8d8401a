const PREFIX = '#artifacts-of-';

/** Where a Markdown link in one task's artifact points, to reach another task's of the same run. */
export function artifactLinkOf(taskKey: string): string {
  // A bare bracket would end the link.
  return PREFIX + encodeURIComponent(taskKey).replaceAll('(', '%28').replaceAll(')', '%29');
}
