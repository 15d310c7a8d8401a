import { describe, expect, test } from 'vitest';
import { BEEKEEPING } from '@/test/support/beekeeping';
import { pdfOf } from '@/test/support/pdf';
import { readQuestions } from './read-questions';
import { readTextbook } from './read-textbook';

const fileOf = (name: string, bytes: string | Buffer) => ({
  name,
  base64: Buffer.from(bytes).toString('base64'),
});
const read = (name: string, bytes: string | Buffer) => readTextbook({ file: fileOf(name, bytes) });
const utf16 = (text: string) => Buffer.from(`\ufeff${text}`, 'utf16le');

describe('a textbook', () => {
  test.each([
    ['a BOM', `\ufeff${BEEKEEPING}`],
    ['CRLF', BEEKEEPING.replaceAll('\n', '\r\n')],
    ['UTF-16', utf16(BEEKEEPING)],
    ['big-endian UTF-16', utf16(BEEKEEPING).swap16()],
    ['front matter', `---\nlayout: page\n---\n${BEEKEEPING}`],
  ])('reads the same with %s', async (_, bytes) => {
    expect(await read('BEES.MD', bytes)).toEqual(await readTextbook({ text: BEEKEEPING }));
  });

  test('keeps the words of Markdown, and takes no comment in code for a heading', async () => {
    const text =
      '# A\n\nSee **the** [guide](http://a.example).![logo](x.png)\n\n```sh\n# run\n```\n\n# B\n\nEnd.';
    const { chapters, passages } = await readTextbook({ text });
    expect(chapters).toEqual(['A', 'B']);
    expect(passages[0].text).toBe('See the guide.\n\n```\n# run\n```');
  });

  test('that is long keeps its code whole and its links resolved', async () => {
    const code = `\`\`\`\n${'# a comment\n\n'.repeat(4_000)}\`\`\``;
    const text = `# A\n\nSee [the guide][g].\n\n${code}\n\n# B\n\nEnd.\n\n[g]: http://a.example`;
    const { chapters, passages } = await readTextbook({ text });
    expect(chapters).toEqual(['A', 'B']);
    expect(passages[0].text).toMatch(/^See the guide\./);
  });

  test('in plain text has the chapters that its author typed', async () => {
    const text = 'Chapter 1: Soil\n\nClay holds\nwater.\n\nChapter 2: Seed\n\nSow thinly.';
    const book = await read('garden.txt', text);
    expect(book.chapters).toEqual(['Chapter 1: Soil', 'Chapter 2: Seed']);
    expect(book.passages[0].text).toBe('Clay holds water.');
    expect(await readTextbook({ text })).toEqual(book);
  });

  test('in a PDF has headings by size, and no running heads or page numbers', async () => {
    const pages = ['Soil', 'Seed', 'Frost'].map((name, i): [number, string][] => [
      [10, 'The garden book'],
      [18, name],
      [10, `${name} needs the gar-`],
      [10, `dener's care for ${name}.`],
      [10, String(i + 1)],
    ]);
    const { chapters, passages } = await read('garden.pdf', pdfOf(pages));
    expect(chapters).toEqual(['Soil', 'Seed', 'Frost']);
    expect(passages[1].text).toMatch(/^Seed needs the gardener.s care for Seed\.$/);
  });

  test.each([
    ['a.md', '', /is empty/],
    ['a.md', ' \n# Title\n', /only headings/],
    ['a.docx', Buffer.from('PK\x03\x04\0\0'), /binary/],
    ['a.txt', Buffer.from('café', 'latin1'), /not in UTF-8/],
    ['a.txt', 'word '.repeat(200_001), /1,000,000 characters/],
    ['a.pdf', pdfOf([[], []]), /scan/],
    ['a.pdf', pdfOf([[[10, 'Secret']]], { encrypted: true }), /encrypted/],
    ['a.pdf', '%PDF-1.4\nand no more', /broken/],
    ['a.pdf', pdfOf(Array(1_001).fill([])), /1,000 pages/],
  ])('is refused with the cause: %s, case %#', async (name, bytes, cause) => {
    await expect(read(name, bytes)).rejects.toThrow(cause);
  });
});

describe('a question sheet', () => {
  const sheet = (bytes: string | Buffer) => readQuestions({ questionFile: fileOf('q.csv', bytes) });

  test.each([
    'question,answer\nHow much?,"1,5 kg"\n',
    'Quiz, week 1\r\n\r\nQUESTION;Answer\r\nHow much?;1,5 kg\r\n;\r\n',
    utf16('No\tAnswer\tQuestion\n1\t1,5 kg\tHow much?'),
    '| Question | Answer |\n|---|---|\n| How much? | 1,5 kg |',
  ])('is read in form %#', (bytes) => {
    expect(sheet(bytes)).toEqual([{ question: 'How much?', answer: '1,5 kg' }]);
  });

  test.each([
    ['How much?,2 kg', /no header/],
    ['question,answer\nHow much?,1,5 kg', /row 2 has more cells/],
    ['question,answer\nHow much?,', /row 2 needs/],
    ['question,answer\n"How much?,2', /row 2 has a stray quot/],
    ['question,answer\n', /no questions/],
  ])('is refused with the cause: %j', (text, cause) => {
    expect(() => sheet(text)).toThrow(cause);
  });
});
