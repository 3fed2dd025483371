import { DescWorld, Grid, MOVES, randomLevel, solveLevel } from 'desc-sim';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { Board } from '../../src/board/board.js';
import { checkLevel } from '../../src/levels/check-level.js';
import { Scratch } from '../../src/pathfinding/scratch.js';
import { lapOfLoop } from '../../src/policies/planner/clear/lap.js';
import { cycleInRoom } from '../../src/policies/planner/loop/depth-first-cycle.js';
import { withDetours } from '../../src/policies/planner/loop/detours.js';
import { WorkMeter } from '../../src/policies/work-meter.js';
import { boards } from '../support/arbitraries.js';
import { boardOf, worldOf } from '../support/helpers.js';
import { afterMove, distances, isLegal, key, spamOn, touches } from '../support/model.js';

const boardFrom = (level) => new Board(checkLevel(level));

/** The moves of a lap, a list for each meal. */
function lapOf(level) {
  const board = boardFrom(level);
  const { plans } = lapOfLoop(board, new Scratch(board.grid), new WorkMeter());
  expect(board.toLevel()).toEqual(boardFrom(level).toLevel());
  return plans.map(({ moves }) => moves.map((move) => MOVES[move]));
}

function playOut(level, moves) {
  const world = new DescWorld(level);
  expect(moves.every((move) => world.move(move))).toBe(true);
  return world;
}
const afterLap = (level) => playOut(level, lapOf(level).flat());

describe('a lap', () => {
  it('takes a branch that forks, and is longer than the body', () => {
    const level = `
      $....$
      ##.###
      ##.###
      >@....
      .####.
      ......
    `;
    expect(afterLap(level).status).toBe('cleared');
  });

  it('stops where the loop is too short for all the spam', () => {
    const world = afterLap(`
      #$#$#
      $>@$$
      #$#$#
      $$$$$
    `);
    expect(world.eaten).toBeGreaterThanOrEqual(6);
    expect(world.status).not.toBe('cleared');
  });

  it('cuts across the stretches that have no spam', () => {
    const world = afterLap(randomLevel({ width: 40, height: 40, walls: 0.05, spam: 30 }));
    expect(world.status).toBe('cleared');
    expect(world.steps).toBeLessThan(800);
  });

  it('cuts across no more than leaves room for the body', () => {
    const level = `
      $$$$$$$$>@......
      ########........
      $$$$$$$$........
      ########........
      $$$$$$$$........
      ########........
    `;
    expect(afterLap(level).status).toBe('cleared');
  });

  it('climbs to a loop through nearly every square, where it must', () => {
    const level = randomLevel({ width: 20, height: 20, walls: 0.15, spam: 305 });
    expect(afterLap(level).status).toBe('cleared');
  });

  it('spreads a short cycle over open ground by detours', () => {
    const { grid } = boardFrom(new Grid(8, 6));
    const corner = [grid.indexOf(0, 0), grid.indexOf(1, 0), grid.indexOf(1, 1), grid.indexOf(0, 1)];
    const points = withDetours(grid, corner).map((square) => grid.pointAt(square));
    expect([points.length, new Set(points.map(key)).size]).toEqual([48, 48]);
    expect(points.every((point, at) => touches(point, points.at(at - 1)))).toBe(true);
  });

  it('gets a long body onto a loop, in the middle of a game', () => {
    for (let seed = 0; seed < 10; seed++) {
      const world = new DescWorld(
        randomLevel({ width: 24, height: 24, walls: 0.1, spam: 250, seed }),
      );
      while (world.eaten < 80 && world.step());
      expect(afterLap(world).status, `seed ${seed}`).toBe('cleared');
    }
  });

  it('makes only legal moves, and eats all in the room if the loop has space for it', () => {
    let roomy = 0;
    fc.assert(
      fc.property(
        boards({ least: 4, most: 9, longest: 5, walls: [0.1, 0.25], spam: [0.2, 0.5, 0.9] }),
        (start) => {
          let board = start;
          for (const meal of lapOf(worldOf(start))) {
            const eaten = meal.map((move) => {
              const { length } = board.body;
              expect(isLegal(board, move)).toBe(true);
              board = afterMove(board, move);
              return board.body.length > length;
            });
            expect(eaten.indexOf(true)).toBe(meal.length - 1);
          }
          // A body of two cells is never in its own way to the loop.
          const space = cycleInRoom(boardFrom(worldOf(start)))?.length ?? 0;
          if (start.body.length > 2 || space < 2 + spamOn(start.rows).length) return;
          const room = distances(board.rows, board.body);
          expect(spamOn(board.rows).filter((spam) => room.has(key(spam)))).toEqual([]);
          roomy++;
        },
      ),
      { numRuns: Number(process.env.FC_RUNS ?? 200) },
    );
    expect(roomy).toBeGreaterThan(10);
  });
});

describe('a crowded level', () => {
  it.each([
    { width: 50, height: 30, walls: 0.1, spam: 1000 },
    { width: 50, height: 30, walls: 0.3, spam: 300 },
    { width: 256, height: 256, walls: 0.1, spam: 6500 },
  ])('of %j is solved with little work', (options) => {
    const level = randomLevel(options);
    const { moves } = solveLevel(level, { budget: 25 * options.width * options.height });
    expect(playOut(level, moves).status).toBe('cleared');
  });

  it('is not lapped twice from the start, where one lap falls short', () => {
    // That lap takes 10 million of work, nearly all of it in hill climbing.
    const level = randomLevel({ width: 128, height: 128, walls: 0.35, spam: 4500, seed: 106 });
    expect(afterLap(new DescWorld(level)).status).not.toBe('cleared');
    const { moves } = solveLevel(level, { budget: 15_000_000 });
    expect(playOut(level, moves).status).toBe('cleared');
  });

  it('is cleared by the planner, though more spam is walled off', () => {
    const open = randomLevel({ width: 30, height: 20, walls: 0.1, spam: 420 });
    const { rows, body } = boardOf(new DescWorld(open));
    const world = worldOf({ rows: rows.map((row) => `${row}#$`), body }, { policy: 'planner' });
    expect(world.run()).toMatchObject({ status: 'stuck', eaten: 420 });
  });
});
