// Lets `npm start`, `npm test` and the like work on a fresh clone, and after an edit.
import { execSync } from 'node:child_process';
import { existsSync, readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';

const changedAt = (path) => (existsSync(path) ? statSync(path).mtimeMs : 0);
// Standard output is left to the command that the user asked for.
const run = (command) => execSync(command, { stdio: ['ignore', 2, 2] });

if (!existsSync('node_modules/tsup')) run('npm ci --include=dev');

const sources = readdirSync('src', { recursive: true }).map((path) => join('src', path));
const builtAt = changedAt('dist/index.d.ts');
if ([...sources, 'tsup.config.ts'].some((path) => changedAt(path) > builtAt)) {
  run('npm run --silent prepare');
}
