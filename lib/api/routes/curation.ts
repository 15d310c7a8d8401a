import type { Route } from '../route';

export const curationRoutes: Route[] = [];
