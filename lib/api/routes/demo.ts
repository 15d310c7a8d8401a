import type { Route } from '../route';

export const demoRoutes: Route[] = [];
