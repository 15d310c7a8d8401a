export type Examiner = object;
