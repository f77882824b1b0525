// `npm run bench`: fetches the peers, which users never install, builds the site and times it.
import { existsSync } from 'node:fs';
import { ensurePackages, run } from './shell.js';

ensurePackages();
if (!existsSync('e2e/bench/node_modules')) run('npm ci --prefix e2e/bench --ignore-scripts');
run('npm run build');
run(['node e2e/bench/run.mjs', ...process.argv.slice(2)].join(' '));
