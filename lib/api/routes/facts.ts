import type { Route } from '../route';

export const factRoutes: Route[] = [];
