import type { Route } from '../route';

export const recallRoutes: Route[] = [];
