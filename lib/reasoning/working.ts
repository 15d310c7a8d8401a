export type Orchestrator = object;
