import type { Route } from '../route';

export const procedureRoutes: Route[] = [];
