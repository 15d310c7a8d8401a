import { expect, it } from 'vitest';
import { FIRST_AGENT as agent } from '@/components/scope/first-agent';
import { changesOf, countChanges, issuesOf, reversalOf, wordIssue } from './agent-draft';

it('sends only what differs, and can put just that back', () => {
  const draft = { name: agent.name, role: 'Buyer', settings: { useBoost: 0.1, capacity: 5 } };
  const changes = changesOf(draft, agent);
  expect(changes).toEqual({ role: 'Buyer', settings: { capacity: 5 } });
  expect(countChanges(changes)).toBe(2);
  expect(reversalOf(changes, agent)).toEqual({ role: '', settings: { capacity: 200_000 } });
});

it('words a bad value in the units that the form shows', () => {
  const issues = issuesOf({
    name: ' ',
    settings: { capacity: 1.5, useBoost: NaN, retention: [{ uses: 0, keeps: 0.2 }] },
  });
  expect(wordIssue(issues.get('name')!)).toBe('It must not be blank.');
  expect(wordIssue(issues.get('capacity')!)).toBe('Enter a whole number.');
  expect(wordIssue(issues.get('useBoost')!)).toBe('Enter a number.');
  expect(wordIssue(issues.get('retention')!, 100)).toBe('It must be at least 50.');
});
