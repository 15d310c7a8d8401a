import type { Route } from '../route';

export const modelRoutes: Route[] = [];
