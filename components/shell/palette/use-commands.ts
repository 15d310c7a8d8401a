import {
  Bot,
  FlaskConical,
  Keyboard,
  Moon,
  Rows3,
  Search,
  User,
  type LucideIcon,
} from 'lucide-react';
import { usePathname, useRouter } from 'next/navigation';
import { useDebounce } from 'use-debounce';
import { useMay } from '@/components/api/use-account';
import { useAgents } from '@/components/api/use-agents';
import { useDemo, useLoadDemo } from '@/components/api/use-demo';
import { useMemories } from '@/components/api/use-memories';
import { useStartSleep } from '@/components/api/use-sleeps';
import { useUsers } from '@/components/api/use-users';
import { countOf } from '@/components/format/numbers';
import { KIND_NAMES } from '@/components/format/words';
import { matchesSearch } from '@/components/scope/choice-list';
import { useScope } from '@/components/scope/scope-context';
import { hrefOf } from '@/components/scope/scope-url';
import { addressOfUser } from '@/components/scope/scopes';
import { useOpenScope } from '@/components/scope/use-open-scope';
import { captionOf } from '@/lib/core/label';
import { pagesFor } from '../pages';

const TYPING_PAUSE_MS = 200;
const SHOWN = 5;
const LABEL_CHARS = 120;

interface PaletteCommand {
  id: string;
  icon: LucideIcon;
  name: string;
  hint?: string;
  run: () => void;
}

/** What the palette offers for this text, by heading. What the server finds comes last, so that nothing moves when it arrives. */
export function useCommands(
  text: string,
  showShortcuts: () => void,
): Record<string, PaletteCommand[]> {
  const { agent, agentExists, address, href } = useScope();
  const may = useMay();
  const router = useRouter();
  const pathname = usePathname();
  const openScope = useOpenScope();
  const sleep = useStartSleep(agent.id);
  const lacksDemo = useDemo().data?.status === 'absent';
  const load = useLoadDemo();
  const [q] = useDebounce(text, TYPING_PAUSE_MS);
  const asks = agentExists && q !== '';
  const { data: agents = [] } = useAgents();
  const users = useUsers(agent.id, { q, limit: SHOWN }, asks);
  const memories = useMemories(agent.id, { ...address, q, limit: SHOWN }, asks);
  const found = <Item>(list: { data?: { items: Item[] }; isPlaceholderData: boolean }): Item[] =>
    asks && q === text && !list.isPlaceholderData ? (list.data?.items ?? []) : [];
  const named = ({ name }: PaletteCommand): boolean => matchesSearch(text, name);

  const sleepNow = {
    id: 'sleep',
    icon: Moon,
    name: 'Sleep now',
    hint: agent.name,
    run: () => sleep.mutate(),
  };
  const loadDemo = {
    id: 'demo',
    icon: FlaskConical,
    name: 'Load the demo',
    hint: 'Sample agents, beside your own',
    run: () => load.mutate(),
  };
  const shortcuts = {
    id: 'keys',
    icon: Keyboard,
    name: 'Keyboard shortcuts',
    hint: '?',
    run: showShortcuts,
  };
  const searchAll = {
    id: 'search',
    icon: Search,
    name: `Search memories for “${text}”`,
    run: () => router.push(href('/memories', { q: text })),
  };
  return {
    Pages: pagesFor(agentExists, may)
      .map((page) => ({
        ...page,
        id: page.pathname,
        hint: page.about,
        run: () => router.push(href(page.pathname)),
      }))
      .filter(named),
    Actions: [
      ...(agentExists && may('writer', 'agent') ? [sleepNow] : []),
      ...(lacksDemo && may('admin', 'installation') ? [loadDemo] : []),
      shortcuts,
    ].filter(named),
    Agents: agents
      .filter(({ id, name }) => matchesSearch(text, name, id))
      .slice(0, SHOWN)
      .map(({ id, name, memories: count }) => ({
        id,
        icon: Bot,
        name,
        hint: countOf(count, 'memory'),
        run: () => router.push(hrefOf(pathname, { agent: id })),
      })),
    Search: agentExists && text ? [searchAll] : [],
    Users: found(users).map(({ id, name, memories: count }) => ({
      id,
      icon: User,
      name,
      hint: countOf(count, 'memory'),
      run: () => openScope(addressOfUser(id)),
    })),
    Memories: found(memories).map((memory) => ({
      id: memory.id,
      icon: Rows3,
      name: captionOf(memory, LABEL_CHARS),
      hint: KIND_NAMES[memory.kind],
      run: () => router.push(href('/memories', { memory: memory.id })),
    })),
  };
}
