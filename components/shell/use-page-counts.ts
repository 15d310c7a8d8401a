import { useScope } from '@/components/scope/scope-context';

/** The number beside a page in the navigation, by its pathname. */
export function usePageCounts(): Record<string, number | undefined> {
  const { memories } = useScope();
  return { '/memories': memories };
}
