import type { InstallationPaths } from '@/lib/core/schemas/paths';
import { aboutUser, curlCommand, NO_KEY, SAMPLE, type Target } from './curl-command';
import { literal, shellLines, shellWord } from './quoting';

/** For a person who may not know where the server's files are. */
const SOME_PATHS: InstallationPaths = {
  node: 'node',
  command: '/path/to/dormouse/bin/dormouse.mjs',
  typescriptClient: '/path/to/dormouse/clients/typescript',
  pythonClient: '/path/to/dormouse/clients/python',
};

export interface Step {
  /** What to do with it. Backticks mark code. */
  say: string;
  /** What the copy button calls it. */
  name: string;
  text: string;
}

export interface Snippet {
  steps: Step[];
  /** How to make the first call, when the steps only set it up. */
  next?: string;
  /** Whose memories it reaches, when that needs saying. */
  whose?: string;
}

type Filled = Target & { key: string; paths: InstallationPaths };

export const TOOLS = {
  curl: { label: 'curl', usesPaths: false, write: curl },
  typescript: { label: 'TypeScript', usesPaths: true, write: typescript },
  python: { label: 'Python', usesPaths: true, write: python },
  'claude-code': { label: 'Claude Code', usesPaths: false, write: claudeCode },
  'claude-desktop': { label: 'Claude Desktop', usesPaths: true, write: claudeDesktop },
  cursor: { label: 'Cursor', usesPaths: false, write: cursor },
};
export type Tool = keyof typeof TOOLS;

export function snippetFor(tool: Tool, target: Target, paths = SOME_PATHS): Snippet {
  return TOOLS[tool].write({ ...target, key: target.key ?? NO_KEY, paths });
}

function curl(target: Filled): Snippet {
  const recall = {
    name: 'the command to recall',
    text: curlCommand({ ...target, role: 'reader' }),
  };
  if (target.role === 'reader') {
    return { steps: [{ ...recall, say: 'Recall something:' }], whose: aboutUser(target.user) };
  }
  const store = { name: 'the command to store', text: curlCommand(target) };
  return {
    steps: [
      { ...store, say: 'Store a message:' },
      { ...recall, say: 'Then recall it:' },
    ],
    whose: aboutUser(target.user),
  };
}

function typescript({ url, key, agent, user, role, paths }: Filled): Snippet {
  const code = (value: unknown): string => literal(value, 'typescript');
  const call = (method: string, field: string): string =>
    `await dormouse.${method}(${code(agent)}, {\n  user: ${code(user || SAMPLE.user)},\n  ${field},\n});`;
  const store = call('addMessages', `messages: ${code([{ role: 'user', content: SAMPLE.said }])}`);
  const program = [
    'import { Dormouse } from "dormouse-client";',
    `const dormouse = new Dormouse({\n  url: ${code(url)},\n  key: ${code(key)},\n});`,
    ...(role === 'reader' ? [] : [store]),
    `const { context } = ${call('recall', `query: ${code(SAMPLE.asked)}`)}\nconsole.log(context);`,
  ];
  return {
    steps: [
      installStep('in your project', `npm install ${shellWord(paths.typescriptClient)}`),
      programStep('first-call.mjs', 'node', program),
    ],
    whose: aboutUser(user),
  };
}

function python({ url, key, agent, user, role, paths }: Filled): Snippet {
  const code = (value: unknown): string => literal(value, 'python');
  const call = (method: string, keyword: string): string =>
    `dormouse.${method}(\n    ${code(agent)},\n    user=${code(user || SAMPLE.user)},\n    ${keyword},\n)`;
  const store = call('add_messages', `messages=${code([{ role: 'user', content: SAMPLE.said }])}`);
  const program = [
    'from dormouse import Dormouse',
    `dormouse = Dormouse(\n    url=${code(url)},\n    key=${code(key)},\n)`,
    ...(role === 'reader' ? [] : [store]),
    `recall = ${call('recall', `query=${code(SAMPLE.asked)}`)}\nprint(recall["context"])`,
  ];
  return {
    steps: [
      installStep(
        'in your virtual environment, with Python 3.11 or newer',
        `pip install ${shellWord(paths.pythonClient)}`,
      ),
      programStep('first_call.py', 'python', program),
    ],
    whose: aboutUser(user),
  };
}

function installStep(where: string, text: string): Step {
  return { say: `Install the client ${where}:`, name: 'the command to install', text };
}

function programStep(file: string, runner: string, paragraphs: string[]): Step {
  const say = `Save this as \`${file}\`, and run \`${runner} ${file}\`:`;
  return { say, name: 'the program', text: paragraphs.join('\n\n') };
}

function claudeCode(target: Filled): Snippet {
  // `--header` takes all the words after it, so it comes last.
  const text = shellLines([
    'claude mcp add --transport http --scope user dormouse',
    shellWord(mcpUrl(target)),
    `--header ${shellWord(`Authorization: Bearer ${target.key}`)}`,
  ]);
  return {
    steps: [
      { say: 'Add Dormouse to Claude Code, for all your projects:', name: 'the command', text },
    ],
    next: `Then start \`claude\`, and ${suggestion(target)}`,
    whose: aboutConnection(target),
  };
}

function claudeDesktop(target: Filled): Snippet {
  const { url, key, agent, user, paths } = target;
  const server = {
    command: paths.node,
    args: [paths.command, 'mcp', '--agent', agent, ...(user ? ['--user', user] : [])],
    env: { DORMOUSE_URL: url, DORMOUSE_KEY: key },
  };
  const say =
    'Open Settings, Developer, Edit Config, and add this to `claude_desktop_config.json`:';
  return {
    steps: [configStep(say, server)],
    next: `Then quit and reopen Claude Desktop, and ${suggestion(target)}`,
    whose: aboutConnection(target),
  };
}

function cursor(target: Filled): Snippet {
  const server = { url: mcpUrl(target), headers: { Authorization: `Bearer ${target.key}` } };
  return {
    steps: [configStep('Add this to `~/.cursor/mcp.json`:', server)],
    next: `Then restart Cursor, and ${suggestion(target)}`,
    whose: aboutConnection(target),
  };
}

function configStep(say: string, dormouse: object): Step {
  const text = JSON.stringify({ mcpServers: { dormouse } }, null, 2);
  return { say, name: 'the configuration', text };
}

/** Escaping also keeps `${…}` in a user's id from being read as one of Cursor's variables. */
function mcpUrl({ url, agent, user }: Target): string {
  return `${url}/api/mcp?${new URLSearchParams({ agent, ...(user && { user }) }).toString()}`;
}

/** A connection is set up once and kept, so it gets no example user. */
function aboutConnection({ user }: Target): string | undefined {
  if (user) return undefined;
  return 'This names no user, and every user can recall what is stored without one. To keep it to one person, choose a user or limit the key to one.';
}

function suggestion({ role }: Target): string {
  return role === 'reader'
    ? `ask “What does Dormouse remember about me?”`
    : `say “Remember in Dormouse that ${SAMPLE.said}”`;
}
