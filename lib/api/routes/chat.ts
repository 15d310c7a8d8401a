import type { Route } from '../route';

export const chatRoutes: Route[] = [];
