// Right and wrong answers to Maze Maker's exercise.
import { bestFirst, least, manhattan, SEARCH_MISTAKES, squareOf } from './students.mjs';

const OPPOSITE = { U: 'D', R: 'L', D: 'U', L: 'R' };
const backward = (path) => [...path].reverse().join('');
const turned = (path) => path.replace(/./g, (move) => OPPOSITE[move]);

const SOLVER = {
  spell: (path) => path ?? 'no path',
  play() {
    this.onMove(this.spell(this.path()));
  },
};
const solving = (answers) =>
  Object.fromEntries(
    Object.entries(answers).map(([name, changes]) => [name, { ...SOLVER, ...changes }]),
  );
const spelling = (change) => ({ spell: (path) => (path ? change(path) : 'no path') });

export const RIGHT_MAZE = solving({
  'breadth-first search': {},
  'A*': { ...bestFirst((steps, toGo) => steps + toGo), marksOnTaking: true },
  'a search from each end': {
    path() {
      const sides = [this.body[0], this.spam[0]].map((at) => ({
        queue: [at],
        paths: new Map([[at, '']]),
      }));
      for (let turn = 0; sides[turn].queue.length > 0; turn = 1 - turn) {
        const { queue, paths } = sides[turn];
        const at = queue.shift();
        for (const move of this.heads[0]) {
          const next = this.step(at, move);
          if (!this.isOpen(next) || paths.has(next)) continue;
          paths.set(next, paths.get(at) + move);
          queue.push(next);
          const [out, back] = sides.map((side) => side.paths.get(next));
          if (out !== undefined && back !== undefined) return out + turned(backward(back));
        }
      }
    },
  },
  'small letters, on many lines': {
    spell: (path) => path?.toLowerCase().replace(/./g, '$&\r\n') ?? 'No path\n',
  },
});

export const MAZE_MISTAKES = solving({
  ...SEARCH_MISTAKES,
  'looks 256 steps ahead': { longestPath: 256 },
  'never finds a better way to a square, in A*': bestFirst((steps, toGo) => steps + 1.001 * toGo),
  'prints the path from its end': spelling(backward),
  'prints the way back': spelling((path) => turned(backward(path))),
  'leaves out the last step': spelling((path) => path.slice(0, -1)),
  'swaps up and down': spelling((path) => path.replace(/[UD]/g, turned)),
  'misses a finish beside the start': spelling((path) => (path.length > 1 ? path : 'no path')),
  'prints nothing for no path': { spell: (path) => path ?? '' },
  'crashes with no path': { spell: (path) => path.trim() },
  'always says no path': { spell: () => 'no path' },
  'goes as near as it can': {
    path() {
      const seen = new Set();
      const path = this.search(this.body, this.heads, seen);
      return path ?? this.searchFor(least([...seen], (at) => manhattan(at, this.spam[0])));
    },
  },
  'starts at the top left': {
    start() {
      this.body = [squareOf(1, 1)];
    },
  },
  'ends at the bottom right': {
    start() {
      this.spam = [squareOf(this.width - 2, this.height - 2)];
    },
  },
  'counts on a ring of walls': {
    isOpen(square) {
      if (!this.squares[square]) throw new Error('off the grid');
      return this.squares[square] !== '#';
    },
  },
  'goes only toward the finish': {
    isCovered(square, [start], path) {
      return manhattan(start, square) < path.length;
    },
  },
});
