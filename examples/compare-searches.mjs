// Runs four textbook searches on one maze, and writes an animation of each:
// node examples/compare-searches.mjs [folder]
import { join } from 'node:path';
import {
  animateSearch,
  aStarSearch,
  breadthFirstSearch,
  depthFirstSearch,
  iterativeDeepeningSearch,
  pathProblem,
  randomMaze,
} from 'desc-sim';
import { readArguments } from './common/arguments.mjs';
import { save } from './common/files.mjs';

const [folder = '.'] = readArguments('folder');

const SEARCHES = [
  ['Breadth-first', breadthFirstSearch, 'breadth-first.svg'],
  ['Depth-first', depthFirstSearch, 'depth-first.svg'],
  ['Iterative deepening', iterativeDeepeningSearch, 'iterative-deepening.svg'],
  ['A*', aStarSearch, 'a-star.svg'],
];

const maze = randomMaze({ width: 17, height: 11, loops: 1, seed: 17 });
const problem = pathProblem(maze.grid, maze.start, maze.finish);

const table = {};
for (const [name, search, file] of SEARCHES) {
  const visits = [];
  const { path, visited } = search(problem, { onVisit: (visit) => visits.push(visit) });
  const steps = path.length - 1;
  const title = `${name}: ${visited} visits, for a path of ${steps} steps`;
  save(join(folder, file), animateSearch(maze, visits, { path, title, squareSize: 20 }));
  table[name] = { steps, visits: visited, animation: join(folder, file) };
}
console.table(table);
