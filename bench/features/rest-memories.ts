import type { Page } from '@/lib/core/schemas/common';
import type { BulkResult, Undone } from '@/lib/core/schemas/curation';
import type { Memory } from '@/lib/core/schemas/memory';
import type { Recall } from '@/lib/core/schemas/recall';
import { ensure, type Feature } from './feature';
import type { Scene } from './scene';

/** Writing, correcting and asking. Most of these should cost the same whatever is stored. */
export function restMemories(scene: Scene): Feature[] {
  const { call, scale, stored, messages, sentences, question, addFact } = scene;
  const agent = `/agents/${scene.agent}`;
  const [batch, longSentences, bulk] = [10 * scale, 20 * scale, 20 * scale];

  async function tagMany(): Promise<string> {
    const page = await call<Page<string>>('GET', `${agent}/memory-ids?limit=${bulk}`);
    const body = { action: 'tag', ids: page.items, tag: crypto.randomUUID() };
    const result = await call<BulkResult>('POST', `${agent}/bulk-changes`, body);
    ensure(result.group && result.changed === bulk, result);
    return result.group;
  }

  return [
    {
      name: 'store a message',
      size: stored,
      run: () => call('POST', `${agent}/messages`, { messages: messages(1) }),
    },
    {
      name: 'store one, and wait for facts',
      size: stored,
      run: () => call('POST', `${agent}/messages`, { messages: messages(1), wait: true }),
    },
    {
      name: 'store a batch',
      size: [batch, 'messages'],
      prepare: scene.addAgent,
      run: (id) => call('POST', `/agents/${id}/messages`, { messages: messages(batch) }),
    },
    {
      name: 'store a long message',
      size: [longSentences, 'sentences'],
      prepare: scene.addAgent,
      run: (id) =>
        call('POST', `/agents/${id}/messages`, {
          messages: [{ role: 'user', content: sentences(longSentences).join(' ') }],
        }),
    },
    { name: 'add a memory', size: stored, run: addFact },
    {
      name: 'edit a memory',
      size: stored,
      prepare: addFact,
      run: (id) => call('PATCH', `/memories/${id}`, { content: sentences(1)[0] }),
    },
    {
      name: 'trash a memory',
      size: stored,
      prepare: addFact,
      run: (id) => call('DELETE', `/memories/${id}`),
    },
    {
      name: 'restore a memory',
      size: stored,
      prepare: async () => (await call<Memory>('DELETE', `/memories/${await addFact()}`)).id,
      run: (id) => call('POST', `/memories/${id}/restore`),
    },
    {
      name: 'erase a memory',
      size: stored,
      prepare: addFact,
      run: (id) => call('DELETE', `/memories/${id}?erase=true`),
    },
    { name: 'tag in bulk', size: [bulk, 'memories'], run: tagMany },
    {
      name: 'undo that',
      size: [bulk, 'memories'],
      prepare: tagMany,
      async run(group) {
        const result = await call<Undone>('POST', `/changes/${group}/undo`);
        ensure(result.undone === bulk, result);
      },
    },
    {
      name: 'merge two facts',
      size: stored,
      prepare: async () => `${await addFact()} ${await addFact()}`,
      run(pair) {
        const [id, into] = pair.split(' ');
        return call('POST', `/memories/${id}/merge`, { into });
      },
    },
    {
      name: 'fix a belief',
      size: stored,
      prepare: addFact,
      run: (id) =>
        call('POST', `/memories/${id}/fix`, { verdict: 'changed', content: sentences(1)[0] }),
    },
    {
      name: 'feedback',
      size: stored,
      async prepare() {
        const recall = await call<Recall>('POST', `${agent}/recall`, { query: question() });
        return [recall, ...recall.results.slice(0, 3)].map(({ id }) => id).join(' ');
      },
      run(ids) {
        const [recall, ...used] = ids.split(' ');
        return call('POST', `/recalls/${recall}/feedback`, { used, outcome: 'helpful' });
      },
    },
    {
      name: 'why not',
      size: stored,
      prepare: addFact,
      run: (memory) => call('POST', `${agent}/recall/why-not`, { query: question(), memory }),
    },
    {
      name: 'chat',
      size: stored,
      run: () => call('POST', `${agent}/chat`, { message: question() }),
    },
    {
      name: 'reflect',
      size: stored,
      run: () => call('POST', `${agent}/reflect`, { question: 'What have you learned lately?' }),
    },
  ];
}
