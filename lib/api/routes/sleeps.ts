import type { Route } from '../route';

export const sleepRoutes: Route[] = [];
