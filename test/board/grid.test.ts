import { inspect } from 'node:util';
import { DIRECTIONS, findPath, Grid, MOVES, neighbor, Square } from 'desc-sim';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { grids, pointsOn } from '../support/arbitraries.js';
import { at, expectRefusal, gridOf } from '../support/helpers.js';
import { ALL_MOVES, allPoints, beside, squareAt, withSquare } from '../support/model.js';

it('has x for the column and y for the row', () => {
  const grid = new Grid(3, 2);
  grid.set({ x: 2, y: 0 }, 1);
  grid.set({ x: 0, y: 1 }, 2);
  expect(`${grid}`.split('\n')).toEqual(['..#', '$..']);
});

it('reads back whatever was written', () => {
  const edited = grids().chain((rows) =>
    fc.tuple(fc.constant(rows), fc.array(fc.tuple(pointsOn(rows), fc.nat(2)))),
  );
  fc.assert(
    fc.property(edited, ([first, edits]) => {
      const grid = gridOf(first);
      const before = grid.clone();
      for (const [point, square] of edits) grid.set(point, square);
      const rows = edits.reduce(
        (last, [point, square]) => withSquare(last, point, '.#$'[square]),
        first,
      );

      expect(`${grid}`).toBe(rows.join('\n'));
      expect(`${before}`).toBe(first.join('\n'));
      expect(`${Grid.fromBytes(grid.width, grid.height, grid.toBytes())}`).toBe(rows.join('\n'));
      expect(
        allPoints(rows)
          .map((point) => '.#$'[grid.get(point)])
          .join(''),
      ).toBe(rows.join(''));
      for (const square of Object.values(Square)) {
        const points = allPoints(rows).filter((point) => squareAt(rows, point) === '.#$'[square]);
        expect([grid.count(square), grid.pointsOf(square)]).toEqual([points.length, points]);
      }
    }),
  );
});

it('knows its edges', () => {
  const grid = new Grid(3, 2);
  const points = [at(0, 0), at(2, 1), at(3, 0), at(0, 2), at(-1, 0), at(0, -1)];
  expect(points.map((point) => grid.contains(point))).toEqual([
    true,
    true,
    false,
    false,
    false,
    false,
  ]);
  expect(inspect(grid)).toBe('...\n...');
});

it.each([
  [() => new Grid(0, 1), 'bad-argument', /width must be a whole number, 1 or more, but is 0/],
  [() => new Grid(2, 1.5), 'bad-argument', /height.*1\.5/],
  [() => new Grid(4097, 4096), 'too-large', /16777216.*4097×4096/],
  [() => new Grid(3, 2).get(at(3, 0)), 'out-of-bounds', /\(0, 0\) to \(2, 1\), but is \(3, 0\)/],
  [() => new Grid(3, 2).get(at(0, Number.NaN)), 'bad-argument', /point\.y.*NaN/],
  [() => new Grid(3, 2).set(at(0, 0), 3), 'bad-argument', /2 \(spam\), but is 3/],
  [() => Grid.fromRows([[0, 1], [0]]), 'bad-argument', /rows\[1\]\.length must be 2/],
  [() => Grid.fromRows([[0, '1']]), 'bad-argument', /rows\[0\]\[1\].*"1"/],
  [() => Grid.fromBytes(2, 2, [0, 0, 0]), 'bad-argument', /4, but is 3/],
  [() => Grid.fromBytes(2, 1, [0, 256]), 'bad-argument', /bytes\[1\]/],
  [
    () => neighbor(at(0, 0), 'north'),
    'bad-argument',
    /"up", "right", "down", "left", but is "north"/,
  ],
])('refuses wrong call %#', expectRefusal);

it('is searched through toBytes when it comes from the other build', () => {
  const foreign = { width: 3, height: 2, toBytes: () => Uint8Array.of(0, 1, 0, 0, 0, 0) };
  expect(findPath(foreign, at(0, 0), at(2, 0))).toHaveLength(5);
});

it('has constants that follow the rules and cannot be changed', () => {
  expect(MOVES).toEqual(ALL_MOVES);
  expect(DIRECTIONS.map((way) => neighbor(at(0, 0), way))).toEqual(
    DIRECTIONS.map((way) => beside(at(0, 0), way)),
  );
  expect([MOVES, ...MOVES, DIRECTIONS, Square].every(Object.isFrozen)).toBe(true);
});

it('writes the text of a large grid whole', () => {
  expect(`${new Grid(499, 500)}`).toBe(Array(500).fill('.'.repeat(499)).join('\n'));
});

it("maps a game's own tiles, given each one's place", () => {
  const toSquare = (tile, x, y) =>
    tile === '🌊' || (x === 2 && y === 1) ? Square.Wall : Square.Empty;
  for (const rows of [
    ['🌱🌊🌱', '🌱🌱🌱'],
    [[1, '🌊', null], Uint8Array.of(1, 2, 3)],
  ]) {
    expect(`${Grid.fromRows(rows, toSquare)}`).toBe('.#.\n..#');
  }
  expectRefusal(() => Grid.fromRows([[3]], (tile) => tile > 0), 'bad-argument', /Square.Wall/);
  expectRefusal(() => Grid.fromRows([[3]], () => {}), 'bad-argument', /toSquare\(rows\[0]\[0]\)/);
});
