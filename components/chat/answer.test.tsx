import { renderToStaticMarkup } from 'react-dom/server';
import { expect, test } from 'vitest';
import { Answer } from './answer';

test("a model's Markdown can load nothing and run nothing", () => {
  const text = [
    '**Bold** <script>alert(1)</script> <img src="x">',
    '![secret](https://example.com/leak.png) [run](javascript:alert(1)) [read](https://example.com) [7]',
  ].join('\n\n');
  const html = renderToStaticMarkup(<Answer text={text} recalled={[]} />);
  expect(html).toContain('<strong>Bold</strong>');
  expect(html.match(/<(a|img|script|link)\b[^>]*>/g)).toEqual([
    expect.stringContaining('href="https://example.com"'),
  ]);
  expect(html).toContain('[7]');
});
