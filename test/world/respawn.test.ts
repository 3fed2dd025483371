import { DescWorld, Grid, randomLevel, Square } from 'desc-sim';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { boards, commands } from '../support/arbitraries.js';
import { at, boardOf, picture, worldOf } from '../support/helpers.js';
import { afterEdit, afterMove, key, spamOn, vacancies } from '../support/model.js';

const firstSpam = (level, seed) =>
  new DescWorld(level, { respawn: true, seed }).grid.pointsOf(Square.Spam)[0];

it('places one spam when the rules ask for it, on an empty uncovered square of the room', () => {
  fc.assert(
    fc.property(boards({ most: 8, longest: 8 }), commands(), fc.integer(), (start, calls, seed) => {
      const world = worldOf(start, { respawn: true, seed });
      for (const [name, argument] of calls) {
        const before = boardOf(world);
        const result = world[name](argument);
        if (!result) continue;
        const board =
          result === true ? afterEdit(before, name, argument) : afterMove(before, result);
        const isDue = result.ate || spamOn(board.rows).length === 0;
        const allowed = isDue ? vacancies(board).map(key) : [];
        const added = spamOn(boardOf(world).rows)
          .map(key)
          .filter((spam) => !spamOn(board.rows).map(key).includes(spam));
        expect(added).toHaveLength(Math.min(1, allowed.length));
        expect(allowed).toEqual(expect.arrayContaining(added));
      }
    }),
  );
});

it('ends when the room is full, and goes on when a wall is opened', () => {
  const world = new DescWorld('>@.#.', { respawn: true });
  expect([world.run().status, `${world}`]).toEqual(['cleared', '>>@#.']);
  world.clearSquare(at(3, 0));
  expect([world.run().status, `${world}`]).toEqual(['cleared', '>>>>@']);
});

it('draws every vacant square about equally often', () => {
  const level = picture(`
    >@..#.
    .#..#.
  `);
  const counts = {};
  for (let seed = 0; seed < 5000; seed++)
    counts[key(firstSpam(level, seed))] = 1 + (counts[key(firstSpam(level, seed))] ?? 0);
  expect(Object.keys(counts).sort()).toEqual(['0,1', '2,0', '2,1', '3,0', '3,1']);
  for (const count of Object.values(counts)) expect(Math.abs(count - 1000)).toBeLessThan(120);
});

it('reaches the far end of a large board', () => {
  const rows = Array.from({ length: 24 }, (_, seed) => firstSpam(new Grid(300, 400), seed).y);
  expect(Math.min(...rows)).toBeLessThan(80);
  expect(Math.max(...rows)).toBeGreaterThan(320);
});

it('gives unrelated draws for neighboring seeds, and for a level with the same seed', () => {
  const line = new Grid(1000, 1);
  const seeds = Array.from({ length: 200 }, (_, seed) => seed);
  const draws = seeds.map((seed) => firstSpam(line, seed).x);
  const others = [
    seeds.map((seed) => firstSpam(line, seed + 1).x),
    seeds.map((seed) => firstSpam(line, seed + 2 ** 32).x),
    seeds.map(
      (seed) => randomLevel({ width: 1000, height: 1, seed }).grid.pointsOf(Square.Spam)[0].x,
    ),
  ];
  for (const other of others) {
    const meanGap =
      draws.reduce((sum, x, index) => sum + Math.abs(x - other[index]), 0) / seeds.length;
    // Two independent uniform draws are a third of the range apart on average.
    expect(Math.abs(meanGap - 333)).toBeLessThan(55);
  }
});
