// Draws real games and searches for the README and the manual: node examples/pictures.mjs [folder]
import { join } from 'node:path';
import {
  animateGame,
  animateSearch,
  breadthFirstSearch,
  DescWorld,
  pathProblem,
  randomLevel,
  randomMaze,
} from 'desc-sim';
import { readArguments } from './common/arguments.mjs';
import { save } from './common/files.mjs';

const [folder = '.'] = readArguments('folder');

function write(name, svg) {
  save(join(folder, name), svg);
  console.log(`Wrote ${join(folder, name)}.`);
}

function game() {
  const level = randomLevel({ width: 40, height: 11, walls: 0.16, spam: 36, seed: 8 });
  const title = 'A DESC eats all the spam, with whichever head is nearer';
  return animateGame(new DescWorld(level), { title, squareSize: 20 });
}

function search() {
  const maze = randomMaze({ width: 41, height: 11, loops: 1, seed: 3 });
  const problem = pathProblem(maze.grid, maze.start, maze.finish);
  const visits = [];
  const { path } = breadthFirstSearch(problem, { onVisit: (visit) => visits.push(visit) });
  const title = 'Breadth-first search spreads through a maze, and finds a shortest path';
  return animateSearch(maze, visits, { path, title, squareSize: 20, stepsPerSecond: 25 });
}

function reposition() {
  const world = new DescWorld(`
    #...>v..
    .>v.^>@.
    v^>>^#.#
    >^.#..#.
    ....#..$
  `);
  const title = 'A DESC with no direct path repositions, and then eats';
  return animateGame(world, { title, squareSize: 40, stepsPerSecond: 2 });
}

write('run.svg', game());
write('search.svg', search());
write('reposition.svg', reposition());
