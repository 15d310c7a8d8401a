import { prepare } from './prepare.mjs';

prepare(process.argv.includes('--dev') ? 'server' : 'pages');

// In this same process, so that a signal sent to npm reaches the supervisor.
process.argv.splice(2, 0, 'start');
await import('../bin/dormouse.mjs');
