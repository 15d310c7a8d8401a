import type { Role } from '@/lib/core/schemas/access';

export interface Target {
  url: string;
  agent: string;
  user?: string;
  key?: string;
  role?: Role;
}

/** One word for a POSIX shell, whatever the text holds. */
function quote(text: string): string {
  return `'${text.replaceAll("'", `'\\''`)}'`;
}

/** A first call: it stores a message, or recalls if the key may not write. */
export function curlCommand({ url, agent, user, role, key = 'YOUR_KEY' }: Target): string {
  const [route, body] =
    role === 'reader'
      ? ['recall', { user, query: 'How do I get to work?' }]
      : ['messages', { user, messages: [{ role: 'user', content: 'I cycle to work.' }] }];
  return post(`${url}/api/v1/agents/${encodeURIComponent(agent)}/${route}`, key, body);
}

/** The call that says which of a recall's results were used. */
export function feedbackCommand(url: string): string {
  return post(`${url}/api/v1/recalls/RECALL_ID/feedback`, 'YOUR_KEY', { used: ['MEMORY_ID'] });
}

function post(address: string, key: string, body: object): string {
  return [
    `curl ${quote(address)}`,
    `-H ${quote(`Authorization: Bearer ${key}`)}`,
    `-H ${quote('Content-Type: application/json')}`,
    `-d ${quote(JSON.stringify(body))}`,
  ].join(' \\\n  ');
}
