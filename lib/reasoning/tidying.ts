export type Tidier = object;
