import { findPath, Grid, parseLevel, Square } from 'desc-sim';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { paddedGridOf } from '../../src/board/grid.js';
import { withScratch } from '../../src/pathfinding/scratch-cache.js';
import { dice, grids } from '../support/arbitraries.js';
import { bestApproach, nearness } from '../support/closest-model.js';
import { at, expectRefusal, gridOf } from '../support/helpers.js';
import { allPoints, key, squareAt, touches } from '../support/model.js';

const closest = true;

it('stops at the wall of a sealed room, on the side that is the shorter walk', () => {
  const { grid, start, finish } = parseLevel(`
    ...###.
    S..#F#.
    ...###.
    .......
  `);
  expect(findPath(grid, start, finish, { closest })).toEqual([at(0, 1), at(1, 1), at(2, 1)]);
  expect(findPath(grid, start, finish, { closest: false })).toBeUndefined();
});

it('walks a long way round to end one square nearer', () => {
  const { grid, start } = parseLevel(`
    S##.
    .##.
    ....
  `);
  expect(findPath(grid, start, at(1, 0), { closest })).toEqual([start]);
  expect(findPath(grid, start, at(2, 0), { closest }).at(-1)).toEqual(at(3, 0));
});

it('stops beside a blocked goal, unless it starts there', () => {
  const { grid, start, finish } = parseLevel('S.F');
  const options = { closest, blocked: [finish] };
  expect(findPath(grid, start, finish, options)).toEqual([start, at(1, 0)]);
  expect(findPath(grid, [start, finish], finish, options)).toEqual([finish]);
});

it('prefers a far goal that it can reach to a near one that it cannot', () => {
  const { grid, start, finish } = parseLevel('#S...F');
  expect(findPath(grid, start, [at(0, 0), finish], { closest }).at(-1)).toEqual(finish);
});

it('has no path without a goal, or without a start off the walls', () => {
  const { grid, start } = parseLevel('S#');
  expect(findPath(grid, start, [], { closest })).toBeUndefined();
  expect(findPath(grid, at(1, 0), start, { closest })).toBeUndefined();
});

it('refuses a test for a goal, and anything but true or false', () => {
  const { grid, start, finish } = parseLevel('SF');
  expectRefusal(() => findPath(grid, start, () => true, { closest }), 'bad-argument', /closest/);
  expectRefusal(() => findPath(grid, start, finish, { closest: 1 }), 'bad-argument', /^closest/);
  expect(findPath(grid, start, () => true, { closest: false })).toEqual([start]);
});

function expectBestApproach(path, query) {
  const { rows, starts, goals, blocked } = query;
  const found = path && { distance: nearness(path.at(-1), goals), steps: path.length - 1 };
  expect(found).toEqual(bestApproach(query));
  if (path === undefined) return;
  const closed = new Set(blocked.map(key));
  const isStep = (point, index) => touches(point, path[index]) && !closed.has(key(point));
  expect(starts.map(key)).toContain(key(path[0]));
  expect(path.every((point) => squareAt(rows, point) !== '#')).toBe(true);
  expect(path.slice(1).every(isStep)).toBe(true);
}

it.each([
  [1, 1, 0],
  [1, 1, 6],
  [3, 1, 3],
  [1, 4, 3],
  [3, 3, 3],
  [20, 30, 60],
])('agrees with the model: up to %i starts, %i goals and %i blocked', (...most) => {
  const rooms = grids({ most: 22, walls: [0.1, 0.3, 0.4, 0.6] });
  fc.assert(
    fc.property(rooms, dice, (rows, newDie) => {
      const roll = newDie();
      const grid = gridOf(rows);
      const points = allPoints(rows);
      const some = (count, among) =>
        Array.from(
          { length: Math.ceil(roll() * count) },
          () => among[Math.floor(roll() * among.length)] ?? points[0],
        );
      // The queries share a grid, so each meets the marks of the one before.
      for (const square of [Square.Wall, Square.Empty, Square.Wall]) {
        const starts = some(most[0], grid.pointsOf(Square.Empty));
        const goals = some(most[1], grid.pointsOf(square));
        const blocked = some(most[2], roll() < 0.3 ? [...starts, ...goals] : points);
        const path = findPath(grid, starts, goals, { closest, blocked });
        expectBestApproach(path, { rows, starts, goals, blocked });
      }
    }),
    { numRuns: 100 },
  );
});

describe('on 1024×1024', () => {
  const block = (left, top, width, height = width) =>
    Array.from({ length: width * height }, (_, index) =>
      at(left + (index % width), top + Math.floor(index / width)),
    );
  const outline = (left, top, size) =>
    block(left, top, size).filter(
      ({ x, y }) => (x - left) % (size - 1) === 0 || (y - top) % (size - 1) === 0,
    );

  /** A fresh grid's marks are all 0, so those that are not show where the searches went. */
  function click({ walls = [], cave, from = at(500, 500), to, blocked = [] }) {
    const grid = cave
      ? Grid.fromBytes(1024, 1024, new Uint8Array(1024 * 1024).fill(Square.Wall))
      : new Grid(1024, 1024);
    for (const point of cave ?? []) grid.set(point, Square.Empty);
    for (const wall of walls) grid.set(wall, Square.Wall);
    const padded = paddedGridOf(grid);
    let measured = 0;
    const { manhattan } = padded;
    padded.manhattan = (a, b) => {
      if (++measured > padded.area) throw new Error('More distances measured than squares.');
      return manhattan.call(padded, a, b);
    };
    const path = findPath(grid, from, to, { closest, blocked });
    const marks = withScratch(padded, (scratch) => scratch.marks);
    let touched = 0;
    for (let index = 0; index < marks.length; index++) if (marks[index] !== 0) touched++;
    return { steps: path.length - 1, touched, measured };
  }

  const near = at(503, 500);
  const far = at(1000, 1000);
  const room = outline(503, 496, 9);
  const inRoom = at(507, 500);
  it.each([
    ['a wall', { walls: [near], to: near }, 2, 50],
    ['a blocked square', { blocked: [near], to: near }, 2, 50],
    ['a thick wall', { walls: block(503, 490, 21), to: at(513, 500) }, 2, 2000],
    ['a sealed room', { walls: room, to: inRoom }, 2, 1000],
    ['a room that blocked squares seal', { blocked: room, to: inRoom }, 2, 1000],
    ['a sealed hall', { walls: outline(503, 480, 41), to: at(523, 500) }, 2, 20_000],
    ['a wall, from two starts', { walls: [near], from: [at(500, 500), far], to: near }, 2, 100],
    [
      'a sealed room, from two starts',
      { walls: room, from: [at(500, 500), far], to: inRoom },
      2,
      2000,
    ],
    ['all of a room', { walls: room, to: block(503, 496, 9) }, 2, 1000],
    ['a far square', { to: far }, 1000, 5000],
    ['a far wall', { walls: [far], to: far }, 999, 5000],
    ['a far sealed room', { walls: outline(996, 996, 9), to: far }, 995, 10_000],
    ['a far square, from a sealed room', { walls: room, from: inRoom, to: far }, 6, 1000],
    ['two far squares, from it', { walls: room, from: inRoom, to: [far, at(0, 0)] }, 6, 1000],
    ['far rock, from a cave in it', { cave: block(500, 500, 3), to: far }, 4, 100],
  ])('does not flood the map for a click on %s', (_, query, steps, mostTouched) => {
    const result = click(query);
    expect(result.steps).toBe(steps);
    expect(result.touched).toBeLessThan(mostTouched);
  });

  it('does not measure from every square to every goal', () => {
    const goals = block(0, 0, 1024, 20);
    const { steps, measured } = click({ walls: block(0, 400, 1024, 1), to: goals });
    expect(steps).toBe(99);
    expect(measured).toBeLessThanOrEqual(2 * goals.length);
  });
});
