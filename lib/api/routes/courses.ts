import type { Route } from '../route';

export const courseRoutes: Route[] = [];
