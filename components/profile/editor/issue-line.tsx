import type { ReactNode } from 'react';
import { Problem } from '@/components/ui/states';
import { wordIssue, type Issue } from './agent-draft';

export function IssueLine({ issue, scale }: { issue?: Issue; scale?: number }): ReactNode {
  return issue && <Problem error={new Error(wordIssue(issue, scale))} />;
}
