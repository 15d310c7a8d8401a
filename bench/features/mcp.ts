import { Client, StreamableHTTPClientTransport } from '@modelcontextprotocol/client';
import { ensure, type Feature } from './feature';
import type { Scene } from './scene';

export async function mcpDoor(scene: Scene): Promise<Feature[]> {
  const { url, key, agent, stored: size, sentences, question, addFact } = scene;
  const client = new Client(
    { name: 'benchmark', version: '1.0.0' },
    { versionNegotiation: { mode: 'auto' } },
  );
  await client.connect(
    new StreamableHTTPClientTransport(new URL(`/api/mcp?agent=${agent}`, url), {
      requestInit: { headers: { authorization: `Bearer ${key}` } },
    }),
  );
  scene.cleanUps.push(() => client.close());

  const tool = (name: string, argumentsOf: (id: string) => Record<string, unknown>): Feature => ({
    name,
    size,
    async run(id) {
      const result = await client.callTool({ name, arguments: argumentsOf(id) });
      ensure(!result.isError, result);
    },
  });
  return [
    tool('remember', () => ({ content: sentences(1)[0] })),
    tool('recall', () => ({ query: question() })),
    { ...tool('update', (id) => ({ id, content: sentences(1)[0] })), prepare: addFact },
    { ...tool('forget', (id) => ({ id })), prepare: addFact },
    tool('reflect', () => ({ question: 'What are you unsure of?' })),
  ];
}
