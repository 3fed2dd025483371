import { DescWorld, Grid, MOVES, randomLevel, Square } from 'desc-sim';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { Board } from '../../src/board/board.js';
import { checkLevel } from '../../src/levels/check-level.js';
import { sweepStrips } from '../../src/policies/planner/clear/strip-sweep.js';
import { WorkMeter } from '../../src/policies/work-meter.js';
import { boards, grids } from '../support/arbitraries.js';
import { fewestClearingMoves } from '../support/clear-model.js';
import { cases, expectLegalToTheEnd, gridOf, movesOf, worldOf } from '../support/helpers.js';

const sweep = (level, meals) => sweepStrips(new Board(checkLevel(level)), meals, new WorkMeter());
const plannerOn = (level, options) => new DescWorld(level, { ...options, policy: 'planner' });

describe('drawn examples', () => {
  const trap = `
    >@$$
    .$$#
    $#$#
    ##$$
  `;

  it('searches its way out of a trap, with a plan for each meal', () => {
    const world = plannerOn(trap);
    while (world.status === 'running') {
      const { moves } = world.plan();
      const eaten = movesOf(world, { maxSteps: moves.length }).map(({ ate }) => ate);
      expect(eaten.indexOf(true)).toBe(moves.length - 1);
    }
    expect(world.status).toBe('cleared');
  });

  it('does so too where more spam is walled off', () => {
    const world = plannerOn(`${trap}  ####\n    $$..`);
    expect([world.run().status, world.grid.count(Square.Spam)]).toEqual(['stuck', 2]);
  });

  it.each([
    { level: '>@.$$\n$$$$#\n$$$#$\n$.$..', byLap: 18, byRetry: 15 },
    { level: '>@$$$\n$.$$$\n$$.$$\n$$#$#', byLap: 15, byRetry: 22 },
  ])('plays the shorter of a lap of $byLap moves and a retry of $byRetry', (game) => {
    const steps = Math.min(game.byLap, game.byRetry);
    expect(plannerOn(game.level).run()).toMatchObject({ status: 'cleared', steps });
  });

  it('gives up, and does not claim to be stuck, where it has no budget to find out', () => {
    const level = `
      ##>v
      ..^@
      ..^<
      $#.^
    `;
    expect(plannerOn(level, { budget: 0 }).run().status).toBe('gave-up');
  });

  it('does not sweep past spam that is behind the front', () => {
    const level = `
      ..$
      >>v
      ^$@
    `;
    expect(sweep(level, Infinity)).toBeUndefined();
    const world = plannerOn(level, { budget: 0 });
    expectLegalToTheEnd(world);
    expect(world.eaten).toBe(new DescWorld(level, { budget: 0 }).run().eaten);
  });
});

describe('without walls', () => {
  it('clears any spam', () => {
    fc.assert(
      fc.property(grids({ least: 2, most: 9, walls: [0], spam: [0.1, 0.6, 0.9, 1] }), (rows) => {
        expect(new DescWorld(gridOf(rows), { policy: 'planner', budget: 0 }).run().status).toBe(
          'cleared',
        );
      }),
    );
  });

  it('clears a large board that is nearly all spam, where only the sweep can', () => {
    const level = randomLevel({ width: 61, height: 61, spam: 3718 });
    expect(plannerOn(level, { budget: 0 }).run().status).toBe('cleared');
  });

  it('sweeps up any spam, and skips what it need not pass', () => {
    const swept = (level) => {
      const world = new DescWorld(level);
      for (const plan of sweep(world, Infinity) ?? []) {
        for (const move of plan.moves) expect(world.move(MOVES[move])).toBeDefined();
      }
      return world;
    };
    fc.assert(
      fc.property(
        grids({ least: 2, walls: [0] }),
        (rows) => swept(gridOf(rows)).status === 'cleared',
      ),
    );
    expect(swept(randomLevel({ width: 100, height: 100, spam: 5 })).steps).toBeLessThan(700);
  });

  /** Sweeps a few meals at a time, for as long as the sweep will go on. Says whether it began. */
  function sweepInParts(world, meals) {
    const nextPart = () => sweep(world, meals);
    const first = nextPart();
    for (let part = first; part; part = nextPart()) {
      const expected = world.eaten + Math.min(meals, world.grid.count(Square.Spam));
      for (const { moves } of part) for (const move of moves) world.move(MOVES[move]);
      expect(world.eaten).toBe(expected);
    }
    return first !== undefined;
  }

  it('goes on with a sweep from wherever it broke off', () => {
    fc.assert(
      fc.property(
        grids({ least: 2, most: 14, walls: [0] }),
        fc.integer({ min: 1, max: 20 }),
        (rows, meals) => {
          const world = new DescWorld(gridOf(rows));
          sweepInParts(world, meals);
          expect(world.status).toBe('cleared');
        },
      ),
    );
  });

  it('begins a sweep from any other body only if it can finish', () => {
    let begun = 0;
    fc.assert(
      fc.property(boards({ most: 5, longest: 5, walls: [0], spam: [0.15] }), (board) => {
        const world = worldOf(board);
        if (!sweepInParts(world, Infinity)) return;
        expect(world.status).toBe('cleared');
        begun++;
      }),
    );
    expect(begun).toBeGreaterThan(10);
  });

  it('sweeps in little more than the steps of reposition', () => {
    const level = randomLevel({ width: 200, height: 200, spam: 300 });
    const world = new DescWorld(level);
    sweepInParts(world, Infinity);
    expect(world.steps).toBeLessThan(1.25 * new DescWorld(level).run().steps);
  });

  it('goes from spam to spam on a board too large for rollouts', () => {
    // A sweep would cross the board and back. Each search from one corner to the next covers most of it.
    const grid = new Grid(4096, 4096);
    const spam = [
      [4095, 0],
      [4095, 4095],
      [0, 4095],
      [0, 4094],
      [1000, 4094],
    ];
    for (const [x, y] of spam) grid.set({ x, y }, Square.Spam);
    const world = plannerOn(grid);
    expect(world.run().status).toBe('cleared');
    expect(world.steps).toBeLessThan(3 * 4096);
  });
});

it('eats at least as much as reposition does with the same budget', () => {
  let better = 0;
  fc.assert(
    fc.property(
      boards({ most: 8, longest: 6, spam: [0.5] }),
      fc.constantFrom(0, 5, undefined),
      (board, budget) => {
        const [planned, plain] = ['planner', 'reposition'].map(
          (policy) => worldOf(board, { policy, budget }).run().eaten,
        );
        expect(planned).toBeGreaterThanOrEqual(plain);
        if (planned > plain) better++;
      },
    ),
    { numRuns: 150 },
  );
  expect(better).toBeGreaterThan(10);
});

it('clears the known traps that can be cleared', () => {
  for (const { level, outcome } of cases('clear.json').filter(({ kind }) => kind === 'trap')) {
    expect(plannerOn(level).run().status, level).toBe(outcome === 'found' ? 'cleared' : 'stuck');
  }
});

it('clears every tiny level that can be cleared', () => {
  fc.assert(
    fc.property(boards({ least: 3, most: 4, longest: 3, walls: [0.25], spam: [0.85] }), (board) => {
      const { status } = worldOf(board, { policy: 'planner' }).run();
      expect(status).toBe(fewestClearingMoves(board) < Infinity ? 'cleared' : 'stuck');
    }),
    { numRuns: Number(process.env.FC_RUNS ?? 60) },
  );
});

it('clears the dense boards', () => {
  for (const { level } of cases('dense.json')) {
    expect(plannerOn(level).run().status, level).toBe('cleared');
  }
});
