import type { Route } from '../route';

export const overviewRoutes: Route[] = [];
