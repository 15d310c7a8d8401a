import { prepare } from './prepare.mjs';

prepare(/** @type {import('./prepare.mjs').StepName | undefined} */ (process.argv[2]));
