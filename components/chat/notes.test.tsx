import { ScanSearch } from 'lucide-react';
import { renderToStaticMarkup } from 'react-dom/server';
import { expect, test } from 'vitest';
import { Notes } from './notes';

test.each([
  [4, 4, undefined],
  [36, 3, 'Show 33 more'],
])('of %i notes that fold, %i show', (count, shown, button) => {
  const html = renderToStaticMarkup(
    <Notes name="Recalled" icon={ScanSearch} tone="muted" folds>
      {Array.from({ length: count }, (_, i) => (
        <li key={i}>note</li>
      ))}
    </Notes>,
  );
  expect(html.match(/<li>note/g)).toHaveLength(shown);
  expect(/Show \d+ more/.exec(html)?.[0]).toBe(button);
});
