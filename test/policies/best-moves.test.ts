import { bestMoves, DescWorld, formatMoves, randomLevel } from 'desc-sim';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { boards } from '../support/arbitraries.js';
import { descOf, expectRefusal, gridOf } from '../support/helpers.js';
import {
  afterMove,
  fewestRepositioningMoves,
  legalMoves,
  nearest,
  spamOn,
} from '../support/model.js';

const best = (level, options) => {
  const { grid, desc } = new DescWorld(level);
  return formatMoves(bestMoves(grid, desc, options));
};

it('gives a stuck DESC every first move of a shortest repositioning, if asked', () => {
  const level = `
    ..#$#..
    .>>>>@.
  `;
  expect(best(level)).toBe('');
  expect(best(level, { reposition: true })).toBe('URul');
});

it('gives the direct moves where there are any, and none where it finds no plan', () => {
  expect(best('>@.\n..$', { reposition: true })).toBe('RD');
  expect(best('#$#\n>>@', { reposition: true })).toBe('');
  expect(best('>@.', { reposition: true })).toBe('');
  expect(best('..#$#..\n.>>>>@.', { reposition: true, budget: 0 })).toBe('');
});

it('agrees with trying every shape; a small budget gives all of the moves or none', () => {
  let stuck = 0;
  fc.assert(
    fc.property(
      boards({ least: 4, most: 5, shortest: 8, longest: 14, walls: [0.2], spam: [0.06] }),
      fc.nat(6),
      (board, budget) => {
        // With no spam, the model would try every shape of the body to no end.
        fc.pre(spamOn(board.rows).length > 0);
        const fewest = fewestRepositioningMoves(board);
        const isNearer = (move) => fewestRepositioningMoves(afterMove(board, move)) === fewest - 1;
        const expected = fewest > 0 ? legalMoves(board).filter(isNearer) : nearest(board).moves;
        const given = (options) => bestMoves(gridOf(board.rows), descOf(board), options);
        expect(given({ reposition: true })).toEqual(expected);
        expect([expected, []]).toContainEqual(given({ reposition: true, budget }));
        if (fewest > 1) stuck++;
      },
    ),
  );
  expect(stuck).toBeGreaterThan(5);
});

it('gives the default policy full marks', () => {
  let repositioning = 0;
  for (let seed = 0; seed < 20; seed++) {
    const world = new DescWorld(randomLevel({ width: 8, height: 8, walls: 0.2, spam: 20, seed }));
    for (let plan = world.plan(); plan; plan = world.plan()) {
      expect(bestMoves(world.grid, world.desc, { reposition: true })).toContainEqual(plan.moves[0]);
      if (plan.repositioning) repositioning++;
      world.step();
    }
  }
  expect(repositioning).toBeGreaterThan(20);
});

it('refuses bad options', () => {
  expectRefusal(() => best('>@$', { reposition: 'yes' }), 'bad-argument', /reposition/);
  expectRefusal(() => best('>@$', { budget: -1 }), 'bad-argument', /budget/);
});
