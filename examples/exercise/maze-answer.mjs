// Maze Maker's exercise, solved plainly by breadth-first search.
// Grade it: node examples/grade-moves.mjs examples/exercise/maze-answer.mjs --levels examples/exercise/mazes
import { readFileSync } from 'node:fs';

const STEPS = { U: [0, -1], R: [1, 0], D: [0, 1], L: [-1, 0] };

function shortestPath(rows) {
  const top = rows.findIndex((row) => row.includes('S'));
  const queue = [{ x: rows[top].indexOf('S'), y: top, path: '' }];
  // The loop also comes to what is pushed meanwhile, so nearer squares are always taken first.
  for (const { x, y, path } of queue) {
    for (const [letter, [dx, dy]] of Object.entries(STEPS)) {
      const square = rows[y + dy]?.[x + dx];
      if (square === 'F') return path + letter;
      if (square !== '.') continue;
      // A square that has been reached is as good as a wall.
      rows[y + dy][x + dx] = '#';
      queue.push({ x: x + dx, y: y + dy, path: path + letter });
    }
  }
  return 'no path';
}

const lines = readFileSync(0, 'utf8').trim().split(/\s+/);
console.log(shortestPath(lines.map((line) => [...line])));
