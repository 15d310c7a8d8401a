interface Target {
  url: string;
  agent: string;
  user?: string;
  key?: string;
}

/** One word for a POSIX shell, whatever the text holds. */
function quote(text: string): string {
  return `'${text.replaceAll("'", `'\\''`)}'`;
}

export function curlCommand({ url, agent, user, key = 'YOUR_KEY' }: Target): string {
  const body = { user, messages: [{ role: 'user', content: 'I cycle to work.' }] };
  return [
    `curl ${quote(`${url}/api/v1/agents/${encodeURIComponent(agent)}/messages`)}`,
    `-H ${quote(`Authorization: Bearer ${key}`)}`,
    `-H ${quote('Content-Type: application/json')}`,
    `-d ${quote(JSON.stringify(body))}`,
  ].join(' \\\n  ');
}
