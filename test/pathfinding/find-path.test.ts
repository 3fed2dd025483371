import { DescWorld, distanceMap, findPath, Grid, parseLevel, pathProblem, Square } from 'desc-sim';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { paddedGridOf } from '../../src/board/grid.js';
import { withScratch } from '../../src/pathfinding/scratch-cache.js';
import { grids, pointsOn } from '../support/arbitraries.js';
import { at, expectRefusal, gridOf } from '../support/helpers.js';
import { distances, key, squareAt, touches } from '../support/model.js';

const queries = (mostEnds) =>
  grids({ most: 16 }).chain((rows) => {
    const ends = fc.array(pointsOn(rows), { minLength: 1, maxLength: mostEnds });
    return fc.record({
      rows: fc.constant(rows),
      starts: ends,
      goals: ends,
      blocked: fc.array(pointsOn(rows)),
    });
  });

function expectShortest(path, { rows, starts, goals, blocked }) {
  const reached = distances(rows, starts, blocked);
  const shortest = Math.min(...goals.map((goal) => reached.get(key(goal)) ?? Infinity));
  expect(path?.length ?? Infinity).toBe(shortest + 1);
  if (path === undefined) return;
  expect(starts.map(key)).toContain(key(path[0]));
  expect(goals.map(key)).toContain(key(path.at(-1)));
  const isStep = (point, index) =>
    touches(point, path[index]) &&
    squareAt(rows, point) !== '#' &&
    !blocked.map(key).includes(key(point));
  expect(path.slice(1).every(isStep)).toBe(true);
}

it('goes around a wall', () => {
  const { grid, start, finish } = parseLevel(`
    S#F
    ...
  `);
  expect(findPath(grid, start, finish)).toEqual([at(0, 0), at(0, 1), at(1, 1), at(2, 1), at(2, 0)]);
  expect([...distanceMap(grid, start)]).toEqual([...[0, -1, 4], ...[1, 2, 3]]);
});

it('finds no path through a diagonal of walls', () => {
  const { grid, start, finish } = parseLevel(`
    S#.
    #.F
  `);
  expect(findPath(grid, start, finish)).toBeUndefined();
});

it('finds a shortest legal walk between two points, if there is one', () => {
  fc.assert(
    fc.property(queries(1), (query) => {
      const { rows, starts, goals, blocked } = query;
      expectShortest(findPath(gridOf(rows), starts[0], goals[0], { blocked }), query);
    }),
    { numRuns: 1000 },
  );
});

it('does so from any start to any goal, listed or tested, on memory that it has used before', () => {
  fc.assert(
    fc.property(queries(4), (query) => {
      const { rows, starts, goals, blocked } = query;
      const grid = gridOf(rows);
      const isGoal = (point, square) => {
        expect('.#$'[square]).toBe(squareAt(rows, point));
        return goals.map(key).includes(key(point));
      };
      expectShortest(findPath(grid, starts, goals, { blocked }), query);
      expectShortest(findPath(grid, starts, isGoal, { blocked }), query);
      expect(`${grid}`).toBe(rows.join('\n'));
    }),
  );
});

it('lets a predicate or a list of obstacles search the same grid, or throw', () => {
  const { grid, start, finish } = parseLevel('S.#.\n#..F');
  const isFinish = (point) => findPath(grid, point, finish).length === 1;
  function* blocked() {
    yield findPath(grid, at(3, 0), start)[0];
  }
  expect(findPath(grid, start, isFinish, { blocked: blocked() })).toHaveLength(5);
  expect(() => findPath(grid, start, () => JSON.parse('{'))).toThrow(SyntaxError);
  expect(findPath(grid, start, finish)).toHaveLength(5);
});

it('has no path without starts or goals', () => {
  const grid = new Grid(2, 2);
  expect([findPath(grid, [], at(0, 0)), findPath(grid, at(0, 0), [])]).toEqual([
    undefined,
    undefined,
  ]);
});

it('asks only about the squares near the start of a huge grid', () => {
  const grid = new Grid(4096, 4096);
  grid.set(at(2002, 2000), Square.Spam);
  let asked = 0;
  findPath(grid, at(2000, 2000), (_, square) => ++asked && square === Square.Spam);
  expect(asked).toBeLessThanOrEqual(13);
});

it.each([
  ['a far goal in the open', at(200, 200), 700],
  ['the nearer of two goals', [at(200, 200), at(2, 1)], 30],
  ['goals that are all walls', [at(255, 255), at(255, 255)], 2],
])('marks few squares on the way to %s', (_, to, mostMarked) => {
  const grid = new Grid(256, 256);
  grid.set(at(255, 255), Square.Wall);
  findPath(grid, at(0, 0), to);
  const marked = withScratch(paddedGridOf(grid), ({ marks }) => marks.filter(Boolean).length);
  expect(marked).toBeLessThan(mostMarked);
});

it('takes lists that name squares more often than the grid has squares', () => {
  const { grid, start, finish } = parseLevel('S..F');
  const starts = [...Array(9).fill(start), at(1, 0)];
  expect(findPath(grid, starts, Array(9).fill(finish))).toEqual([at(1, 0), at(2, 0), finish]);
  expect([...distanceMap(grid, starts)]).toEqual([0, 0, 1, 2]);
});

it('finds the nearest of many goals, though farther ones are listed first', () => {
  const grid = new Grid(150, 150);
  const goals = grid.pointsOf(Square.Empty).filter(({ x, y }) => x + y >= 5);
  expect(findPath(grid, at(0, 0), goals.reverse())).toHaveLength(6);
});

it('refuses points off the grid', () => {
  const grid = new Grid(2, 2);
  expectRefusal(() => findPath(grid, at(2, 0), at(0, 0)), 'out-of-bounds', /^from/);
  expectRefusal(() => findPath(grid, at(0, 0), [at(0, -1)]), 'out-of-bounds', /^to/);
  expectRefusal(
    () => distanceMap(grid, at(0, 0), { blocked: [at(9, 9)] }),
    'out-of-bounds',
    /^blocked/,
  );
});

const TAKERS = {
  findPath: (grid, points) => findPath(grid, points(), at(4, 0)),
  "findPath's goals": (grid, points) => findPath(grid, at(4, 0), points(), { closest: true }),
  distanceMap: (grid, points) => distanceMap(grid, points()),
  pathProblem: (grid, points) => pathProblem(grid, points(), at(4, 0)).starts,
  "pathProblem's goals": (grid, points) => pathProblem(grid, at(4, 0), points()).estimate(at(4, 0)),
};

it.each(Object.entries(TAKERS))('%s may be given any iterable of points', (_, take) => {
  const { grid, desc } = new DescWorld('>@..$');
  function* oneObjectAgain() {
    const point = at(0, 0);
    for (const cell of desc) yield Object.assign(point, cell);
  }
  for (const points of [() => desc, () => new Set(desc), oneObjectAgain]) {
    expect(take(grid, points)).toEqual(take(grid, () => desc.toArray()));
  }
  const vector = { x: 1, y: 0, [Symbol.iterator]: () => [1, 0].values() };
  expect(take(grid, () => vector)).toEqual(take(grid, () => at(1, 0)));
  expectRefusal(() => take(grid, () => new Set([[1, 0]])), 'bad-argument', /in place of \[x, y\]/);
  expectRefusal(() => take(grid, () => new Set([at(5, 0)])), 'out-of-bounds');
  expectRefusal(() => take(grid, () => ''), 'bad-argument', /a point/);
});
