import type { Route } from '../route';
import { agentRoutes } from './agents';
import { graphRoutes } from './graph';
import { installationRoutes } from './installation';
import { memoryRoutes } from './memories';
import { recallRoutes } from './recall';
import { sleepRoutes } from './sleeps';

/** Every route, under its heading in the OpenAPI document. */
export const ROUTES: Record<string, Route[]> = {
  Agents: agentRoutes,
  Memories: memoryRoutes,
  Recall: recallRoutes,
  Graph: graphRoutes,
  Sleep: sleepRoutes,
  Installation: installationRoutes,
};
