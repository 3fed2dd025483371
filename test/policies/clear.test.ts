import { DescWorld, MOVES, randomLevel } from 'desc-sim';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { Board } from '../../src/board/board.js';
import { checkLevel } from '../../src/levels/check-level.js';
import { sweepStrips } from '../../src/solvers/clear/quick/strip-sweep.js';
import { boards, grids } from '../support/arbitraries.js';
import { cases, gridOf, worldOf } from '../support/helpers.js';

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

  it('sweeps up any spam, and skips what it need not pass', () => {
    const swept = (level) => {
      const world = new DescWorld(level);
      for (const segment of sweepStrips(new Board(checkLevel(world)), Infinity) ?? []) {
        for (const move of segment.moves) expect(world.move(MOVES[move])).toBeDefined();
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

it('clears the dense boards', () => {
  const results = (policy) =>
    cases('dense.json').map(({ level }) => new DescWorld(level, { policy }).run());
  const cleared = (games) => games.filter(({ status }) => status === 'cleared').length;
  const [planned, plain] = [results('planner'), results('reposition')];
  expect(cleared(plain)).toBeGreaterThanOrEqual(40);
  expect(cleared(planned)).toBeGreaterThanOrEqual(58);
  expect(planned.every(({ eaten }, index) => eaten >= plain[index].eaten)).toBe(true);
});
