import { formatLevel, MazeMaker, randomMaze } from 'desc-sim';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { at, expectRefusal, fixture, picture } from '../support/helpers.js';
import { allPoints, around, distances, squareAt } from '../support/model.js';

it('has one corridor where there is no room for more', () => {
  expect(formatLevel(randomMaze({ width: 7, height: 4, loops: 1 }))).toBe(
    picture(`
      #######
      #S....#
      #####F#
      #######
    `),
  );
});

it('opens the smallest maze with a choice into a ring', () => {
  expect(formatLevel(randomMaze({ width: 6, height: 5, loops: 1 }))).toBe(
    picture(`
      ######
      #S...#
      #.##.#
      #...F#
      ######
    `),
  );
});

/** The open squares, and how many open neighbors each has. */
function survey({ grid }) {
  const rows = `${grid}`.split('\n');
  const isOpen = (point) => squareAt(rows, point) === '.';
  const open = allPoints(rows).filter(isOpen);
  return { rows, open, exits: open.map((point) => around(point).filter(isOpen).length) };
}

const sizesFrom = (min) => {
  const side = fc.integer({ min, max: 11 });
  return fc.record({ width: side, height: side, seed: fc.maxSafeInteger() });
};

it('has a ring of walls and its markers, joins every open square, and opens in Maze Maker', () => {
  fc.assert(
    fc.property(sizesFrom(3), fc.constantFrom(0, 0.4, 1), (size, loops) => {
      const { width, height } = size;
      const maze = randomMaze({ ...size, loops });
      const { rows, open } = survey(maze);
      expect([rows[0].length, rows.length]).toEqual([width, height]);
      expect([maze.start, maze.finish]).toEqual([at(1, 1), at(width - 2, height - 2)]);
      expect(open.every(({ x, y }) => x % (width - 1) > 0 && y % (height - 1) > 0)).toBe(true);
      expect(distances(rows, [maze.start]).size).toBe(open.length);
      const opened = MazeMaker.fromLevel(maze);
      expect([`${opened.grid}`, opened.path.at(-1)]).toEqual([`${maze.grid}`, maze.finish]);
    }),
  );
});

it('is a tree without loops, at every small size', () => {
  for (let width = 3; width <= 10; width++) {
    for (let height = 3; height <= 10; height++) {
      const { open, exits } = survey(randomMaze({ width, height, seed: width * height }));
      expect(exits.reduce((sum, count) => sum + count) / 2).toBe(open.length - 1);
    }
  }
});

it('has no dead end with loops of 1, and fewer as loops rises', () => {
  fc.assert(
    fc.property(sizesFrom(5), (size) => {
      expect(survey(randomMaze({ ...size, loops: 1 })).exits).not.toContain(1);
    }),
  );
  const deadEnds = (loops) => survey(randomMaze({ loops })).exits.filter((n) => n === 1).length;
  expect(deadEnds(0.5) / deadEnds(0)).toBeGreaterThan(0.25);
  expect(deadEnds(0.5) / deadEnds(0)).toBeLessThan(0.75);
});

it.each(JSON.parse(fixture('frozen/mazes.json')))(
  'carves as ever from $options',
  ({ options, rows }) => {
    expect(formatLevel(randomMaze(options)).split('\n')).toEqual(rows);
  },
);

it.each([
  [{ width: 2 }, 'bad-argument', /width.*3 or more/],
  [{ height: 4.5 }, 'bad-argument', /height/],
  [{ loops: 1.1 }, 'bad-argument', /0 to 1/],
  [{ loops: '1' }, 'bad-argument', /0 to 1/],
  [{ seed: 0.5 }, 'bad-argument', /seed/],
  [{ width: 5000, height: 5000 }, 'too-large', /5000/],
])('refuses %j', (options, code, words) => {
  expectRefusal(() => randomMaze(options), code, words);
});
