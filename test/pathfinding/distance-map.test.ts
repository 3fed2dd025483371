import { DescWorld, distanceMap, findPath, Grid, randomLevel } from 'desc-sim';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { paddedGridOf } from '../../src/board/grid.js';
import { withScratch } from '../../src/pathfinding/scratch-cache.js';
import { grids, pointsOn } from '../support/arbitraries.js';
import { at, expectRefusal, gridOf, runInHeap } from '../support/helpers.js';
import { allPoints, distances, key } from '../support/model.js';

const queriesOnOneGrid = grids({ most: 16 }).chain((rows) => {
  const query = fc.record({
    starts: fc.array(pointsOn(rows), { maxLength: 3 }),
    blocked: fc.array(pointsOn(rows)),
    maxDistance: fc.oneof(fc.nat(6), fc.constantFrom(undefined, Infinity, 2 ** 40)),
  });
  return fc.tuple(fc.constant(rows), fc.array(query, { minLength: 1, maxLength: 3 }));
});

it('maps the distances that the model finds, on memory that it has used before', () => {
  fc.assert(
    fc.property(queriesOnOneGrid, ([rows, queries]) => {
      const grid = gridOf(rows);
      const into = new Int32Array(grid.width * grid.height);
      for (const { starts, blocked, maxDistance } of queries) {
        const reached = distances(rows, starts, blocked);
        const expected = allPoints(rows)
          .map((point) => reached.get(key(point)) ?? -1)
          .map((steps) => (steps > maxDistance ? -1 : steps));
        expect([...distanceMap(grid, starts, { blocked, maxDistance })]).toEqual(expected);
        expect(distanceMap(grid, starts, { blocked, maxDistance, into })).toBe(into);
        expect([...into]).toEqual(expected);
        // findPath shares the memory.
        const steps = findPath(grid, starts, at(0, 0), { blocked })?.length;
        expect(steps).toBe(reached.has(key(at(0, 0))) ? reached.get(key(at(0, 0))) + 1 : undefined);
      }
      expect(`${grid}`).toBe(rows.join('\n'));
    }),
  );
});

it('leaves no distance that the next search could take for a mark of its own', () => {
  const grid = new Grid(200, 1);
  distanceMap(grid, at(0, 0));
  expect(findPath(grid, at(0, 0), at(199, 0))).toHaveLength(200);
});

it("passes over a world's DESC, unless that is blocked", () => {
  const world = new DescWorld('.>@.$');
  const { grid, desc } = world;
  expect([...distanceMap(grid, at(0, 0))]).toEqual([0, 1, 2, 3, 4]);
  expect([...distanceMap(grid, desc.front, { blocked: desc })]).toEqual([-1, -1, 0, 1, 2]);
  expect(world.occupies(desc.front)).toBe(true);
});

it('touches only the rows near the start when maxDistance is small', () => {
  const grid = Grid.fromBytes(100, 100, new Uint8Array(10_000).fill(2));
  distanceMap(grid, at(50, 50), { maxDistance: 2 });
  const touched = withScratch(paddedGridOf(grid), ({ squares }) => squares.filter(Boolean).length);
  expect(touched).toBeLessThan(700);
});

it('gives the whole map, cut off at any maxDistance', () => {
  const { grid, body } = randomLevel({ width: 60, height: 40, walls: 0.2 });
  const whole = distanceMap(grid, body);
  for (let maxDistance = 0; maxDistance < 12; maxDistance++) {
    const expected = whole.map((steps) => (steps > maxDistance ? -1 : steps));
    expect(distanceMap(grid, body, { maxDistance }).join()).toBe(expected.join());
  }
});

it('refuses starts or blocked squares that never end, even if they are one point', () => {
  const script = `
    import { distanceMap, Grid } from 'desc-sim';
    const step = { value: { x: 0, y: 0 }, done: false };
    const endless = { [Symbol.iterator]: () => ({ next: () => step }) };
    for (const [from, blocked] of [[endless, []], [[], endless]]) {
      try {
        distanceMap(new Grid(2, 2), from, { blocked });
      } catch ({ code, message }) {
        console.log(code, message.split(' ')[0]);
      }
    }`;
  expect(runInHeap(1024, script)).toBe('too-large from\ntoo-large blocked');
});

it('takes far more starts than the grid has squares, from an array or an iterator', () => {
  const starts = [...Array(20_000).fill(at(0, 0)), at(4, 0)];
  for (const from of [starts, starts.values()]) {
    expect([...distanceMap(new Grid(5, 1), from)]).toEqual([0, 1, 2, 1, 0]);
  }
});

it('refuses wrong options, and then leaves `into` as it was', () => {
  const into = new Int32Array(4).fill(7);
  const refuses = (options, words) =>
    expectRefusal(() => distanceMap(new Grid(2, 2), at(0, 0), options), 'bad-argument', words);
  refuses({ into: new Int32Array(5) }, /^into.length must be 4/);
  refuses({ into: new Uint8Array(4) }, /new Int32Array\(4\)/);
  for (const maxDistance of [-1, 1.5, Number.NaN, '1']) refuses({ into, maxDistance }, /^maxD/);
  expectRefusal(() => distanceMap(new Grid(2, 2), at(2, 0), { into }), 'out-of-bounds');
  expect([...into]).toEqual([7, 7, 7, 7]);
});
