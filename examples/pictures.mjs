// Draws real games and searches for the README and the manual: node examples/pictures.mjs [folder]
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import {
  animateGame,
  animateSearch,
  aStarSearch,
  breadthFirstSearch,
  DescWorld,
  Grid,
  parseLevel,
  pathProblem,
  randomLevel,
  randomMaze,
  renderSvg,
  Square,
} from 'desc-sim';

const [folder = '.'] = process.argv.slice(2);

function write(name, svg) {
  writeFileSync(join(folder, name), svg);
  console.log(`Wrote ${join(folder, name)}.`);
}

/** A search's visits and its path, as the pictures take them. */
function trace(search, problem, budget) {
  const visits = [];
  const { path } = search(problem, { budget, onVisit: (visit) => visits.push(visit) });
  return { visits, path };
}

function game() {
  const level = randomLevel({ width: 40, height: 11, walls: 0.16, spam: 36, seed: 8 });
  const title = 'A DESC eats all the spam, with whichever head is nearer';
  return animateGame(new DescWorld(level), { title, squareSize: 20 });
}

function search() {
  const maze = randomMaze({ width: 41, height: 11, loops: 1, seed: 3 });
  const { visits, path } = trace(
    breadthFirstSearch,
    pathProblem(maze.grid, maze.start, maze.finish),
  );
  const title = 'Breadth-first search spreads through a maze, and finds a shortest path';
  return animateSearch(maze, visits, { path, title, squareSize: 20, stepsPerSecond: 25 });
}

/** Plays to the first long way after 170 meals, and draws the board with that way. */
function lanes() {
  const world = new DescWorld(new Grid(24, 14), { policy: 'planner', respawn: true });
  while (world.eaten < 170 || world.plan().moves.length < 10) world.step();
  const { moves, squares } = world.plan();
  const path = [world.desc[moves[0].head], ...squares];
  return renderSvg(world, {
    path,
    title: 'The planner, halfway to filling a board',
    squareSize: 20,
  });
}

function frontier() {
  const level = parseLevel(`
    ......#....
    ..#...#....
    ..#S..#..F.
    ..###......
    ...........
  `);
  const problem = pathProblem(level.grid, level.start, level.finish);
  const { visits } = trace(breadthFirstSearch, problem, 17);
  const title = 'Breadth-first search after 17 visits';
  return renderSvg(level, { visits, labels: true, title, squareSize: 40 });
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

/** The manual's problem with diagonal steps, where spam stands for mud. */
function mud() {
  const level = parseLevel(`
    ....$$.....
    ...$$$$....
    S..$$$$$..F
    ...$$$$$...
    ....$$$$...
  `);
  const { grid, start, finish } = level;
  const distance = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);
  const around = ({ x, y }) =>
    [-1, 0, 1].flatMap((i) => [-1, 0, 1].map((j) => ({ x: x + i, y: y + j })));
  const { visits, path } = trace(aStarSearch, {
    ...pathProblem(grid, start, finish),
    successors: (point) => around(point).filter((next) => grid.contains(next)),
    cost: (from, to) => distance(from, to) * (grid.get(to) === Square.Spam ? 5 : 1),
    estimate: (point) => distance(point, finish),
  });
  return renderSvg(level, {
    visits,
    path,
    title: 'A* crosses the mud where it is thinnest',
    squareSize: 40,
  });
}

write('run.svg', game());
write('search.svg', search());
write('lanes.svg', lanes());
write('frontier.svg', frontier());
write('reposition.svg', reposition());
write('mud.svg', mud());
