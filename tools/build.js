// Builds the site, after installing what is missing.
import { ensurePackages, run } from './shell.js';

ensurePackages();
run('npm run build');
