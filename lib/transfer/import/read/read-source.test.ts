import fc from 'fast-check';
import Papa from 'papaparse';
import { expect, test } from 'vitest';
import { DormouseError } from '@/lib/core/errors';
import { chatGptChat } from '@/test/support/import-files';
import { memoriesIn, read } from '@/test/support/read-entries';

const RUNS = { seed: 8, numRuns: 150 };

test('a sheet reads the same however a spreadsheet saved it', () => {
  const text = fc
    .string({ unit: fc.constantFrom(...'ab ,;\t|"\né倉🐭') })
    .map((middle) => `a${middle}z`);
  const saving = fc.record({
    delimiter: fc.constantFrom(',', ';', '\t'),
    newline: fc.constantFrom('\n', '\r\n', '\r'),
    quotes: fc.boolean(),
    encoding: fc.constantFrom('plain', 'utf8', 'utf16le'),
    above: fc.constantFrom(
      [],
      [['Notes']],
      [
        ['Memories', ''],
        ['', ''],
      ],
      [['Exported from the shop'], [''], ['Page 1']],
    ),
    header: fc.constantFrom(['content', 'user'], ['Memory', 'User ID'], [' TEXT ', 'user_id']),
    name: fc.constantFrom('', 'a.csv', 'a.txt'),
    size: fc.integer({ min: 1, max: 50 }),
  });
  return fc.assert(
    fc.asyncProperty(
      fc.array(fc.tuple(text, fc.constantFrom('ann', 'bo')), { minLength: 1 }),
      saving,
      async (rows, { encoding, above, header, name, size, ...dialect }) => {
        const csv = Papa.unparse([...above, header, ...rows, ['', '']], dialect);
        const file = encoding === 'plain' ? csv : Buffer.from(`\ufeff${csv}`, encoding);
        const found = memoriesIn(await read(file, name, { size }));
        expect(found.map(({ fields, user }) => [fields.content, user])).toEqual(rows);
      },
    ),
    RUNS,
  );
});

test('records of any shape are read, skipped or refused, and never crash a reader', () => {
  const key = fc.constantFrom(
    ...[
      'mapping',
      'current_node',
      'parent',
      'message',
      'author',
      'role',
      'content',
      'parts',
      'chat_messages',
    ],
    ...[
      'sender',
      'memory',
      'id',
      'user_id',
      'created_at',
      'agents',
      'blocks',
      'messages',
      'tool_calls',
      'type',
    ],
    ...[
      'entityType',
      'relationType',
      'name',
      'from',
      'to',
      'observations',
      'results',
      'tags',
      '__proto__',
      'toString',
    ],
  );
  const leaf = fc.oneof(fc.constantFrom(null, true, 1e21, -1, '', 'user', 'entity', '1/2/3'), key);
  const { record } = fc.letrec((tie) => ({
    value: fc.oneof({ maxDepth: 4 }, leaf, fc.array(tie('value'), { maxLength: 3 }), tie('record')),
    record: fc.dictionary(key, tie('value'), { maxKeys: 8 }),
  }));
  return fc.assert(
    fc.asyncProperty(fc.array(record, { maxLength: 5 }), async (records) => {
      const outcome = await read(JSON.stringify(records), 'a.json').catch(
        (error: unknown) => error,
      );
      expect(Array.isArray(outcome) || outcome instanceof DormouseError, String(outcome)).toBe(
        true,
      );
    }),
    { ...RUNS, numRuns: 400 },
  );
});

test("a chat's order follows its parents, not its keys, and a loop ends", () =>
  fc.assert(
    fc.asyncProperty(
      fc.uniqueArray(fc.nat(), { minLength: 1 }),
      fc.boolean(),
      async (ranks, knowsEnd) => {
        const texts = ranks.map((_, i) => `Message ${i}`);
        const { mapping, current_node } = chatGptChat('c', 'T', texts);
        if (knowsEnd) mapping.root = { parent: current_node };
        const shuffled = Object.entries(mapping)
          .map((entry, i) => ({ entry, rank: ranks[i] ?? 0 }))
          .sort((a, b) => a.rank - b.rank);
        const chat = {
          mapping: Object.fromEntries(shuffled.map(({ entry }) => entry)),
          ...(knowsEnd && { current_node }),
        };
        expect(
          memoriesIn(await read(JSON.stringify([chat]))).map(({ fields }) => fields.content),
        ).toEqual(texts);
      },
    ),
    { ...RUNS, numRuns: 50 },
  ));

test.each([
  ['Trip\n\n## Notes\n\nBring boots\nBring rope', 'markdown'],
  ['Dear Ann, note, please\nthe gate sticks.\nYours', 'text'],
  ['[a link](https://example.com) opens it.', 'text'],
  ['content\nRye, not wheat', 'csv'],
  ['Name\tUser\nKettle\tann\nIron\tbo', 'csv'],
  ['["One", "Two"]', 'json'],
])('%j without a name is %s', async (file, format) => {
  expect(memoriesIn(await read(file))[0]?.format).toBe(format);
});

test.each([
  { mapping: { a: { message: { author: { role: 'User ' }, content: { parts: ['Hello'] } } } } },
  { chat_messages: [{ sender: 'Human', text: 'Hello' }] },
  { agents: [{ messages: [{ role: 'USER', content: 'Hello' }] }] },
])('a role is read in any letter case in %j', async (record) => {
  expect(memoriesIn(await read(JSON.stringify([record])))).toMatchObject([
    { fields: { role: 'user', content: 'Hello' } },
  ]);
});
