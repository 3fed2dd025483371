// Solves a maze file and draws the search: node examples/solve-maze.mjs [maze.txt] [picture.svg]
import { readFileSync } from 'node:fs';
import { distanceMap, findPath, parseLevel, renderSvg } from 'desc-sim';
import { readArguments } from './common/arguments.mjs';
import { fail, save, withFile } from './common/files.mjs';

const [input = new URL('maze.txt', import.meta.url), output = 'maze.svg'] = readArguments(
  'maze.txt',
  'picture.svg',
);

const level = withFile(input, () => parseLevel(readFileSync(input)));
const { grid, start, finish } = level;
if (!start || !finish) fail('The maze needs a start (S) and a finish (F).');

const path = findPath(grid, start, finish);
const title = path ? `The shortest path takes ${path.length - 1} steps` : 'There is no path';
save(output, renderSvg(level, { path, distances: distanceMap(grid, start), title }));
console.log(`${title}. Wrote ${output}.`);
