// The basic exercise, solved plainly. Like a student's answer, it uses no library.
// Watch it: node examples/model-answer.mjs
// Grade it: node examples/grade-moves.mjs examples/model-answer.mjs
import { fstatSync, readFileSync } from 'node:fs';

const STEPS = { up: [0, -1], right: [1, 0], down: [0, 1], left: [-1, 0] };
const beside = ({ x, y }, way) => ({ x: x + STEPS[way][0], y: y + STEPS[way][1] });
const keyOf = ({ x, y }) => `${x},${y}`;

/** One breadth-first search, from both heads at once. The closer head reaches spam first. */
function nextMove(grid, body) {
  // The body counts as reached already, so no path goes through it.
  const reached = new Set(body.map(keyOf));
  const queue = [
    { at: body[0], head: 'front' },
    { at: body.at(-1), head: 'back' },
  ];
  while (queue.length > 0) {
    const { at, head, firstWay } = queue.shift();
    for (const way of Object.keys(STEPS)) {
      const next = beside(at, way);
      const square = grid[next.y]?.[next.x] ?? '#';
      if (square === '#' || reached.has(keyOf(next))) continue;
      // Only a path's first step is needed, so each square passes that on.
      if (square === '$') return { head, direction: firstWay ?? way };
      reached.add(keyOf(next));
      queue.push({ at: next, head, firstWay: firstWay ?? way });
    }
  }
  return undefined;
}

/** The whole body follows the head, yet only its two ends change. So the body is used as a deque. */
function makeMove(grid, body, { head, direction }) {
  const next = beside(head === 'front' ? body[0] : body.at(-1), direction);
  if (head === 'front') body.unshift(next);
  else body.push(next);

  if (grid[next.y][next.x] === '$') grid[next.y][next.x] = '.';
  else if (head === 'front') body.pop();
  else body.shift();
}

// With no level on standard input, it plays a short game and tells of each move.
const level = fstatSync(0).isCharacterDevice() ? '' : readFileSync(0, 'utf8').trim();
const grid = (level || '>@.$... $##.##. ......$').split(/\s+/).map((row) => [...row]);
const body = [1, 0].map((x) => ({ x, y: 0 }));
for (let move = nextMove(grid, body); move; move = nextMove(grid, body)) {
  makeMove(grid, body, move);
  const { head, direction } = move;
  if (level) console.log(head === 'front' ? direction[0].toUpperCase() : direction[0]);
  else console.log(`${head} ${direction}: ${body.map(keyOf).join(' ')}`);
}
if (!level) console.log(`${grid.flat().filter((square) => square === '$').length} spam left`);
