import type { Route } from '../route';

export const reviewRoutes: Route[] = [];
