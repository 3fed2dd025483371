import { DescWorld, Grid, MOVES, SAMPLE_LEVELS, Square } from 'desc-sim';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { Board } from '../../src/board/board.js';
import { checkLevel } from '../../src/levels/check-level.js';
import { beamSearch } from '../../src/policies/planner/lanes/beam-in-lanes.js';
import { driveInLanes } from '../../src/policies/planner/lanes/drive.js';
import { Track } from '../../src/policies/planner/lanes/track.js';
import { grids } from '../support/arbitraries.js';
import { gridOf, spell } from '../support/helpers.js';

const endless = (level, seed) => new DescWorld(level, { policy: 'planner', respawn: true, seed });
const mayBeLeft = ({ width, height }) => (width * height) % 2;
const unfilled = ({ grid, desc }) => grid.width * grid.height - desc.length;
const sides = Array.from({ length: 11 }, (_, index) => index + 2);
const sizes = sides.flatMap((width) => sides.map((height) => ({ width, height })));

describe('drawn examples', () => {
  it('fills a small board from a body that is against the traffic', () => {
    for (let seed = 0; seed < 200; seed++) {
      expect(endless('$..\n.>@', seed).run().status).toBe('cleared');
    }
  });

  it('gets back into the lanes by the back head, where the front cannot', () => {
    const world = endless(`
      ....@
      ...>^
      ..>^.
      .....
    `);
    const { moves, repositioning } = world.plan();
    expect([moves[0].head, repositioning]).toEqual(['back', true]);
    // The lanes need no memory, and a loop would.
    world.step();
    expect(world.snapshot().format).toBe(1);
    expect(world.run().status).toBe('cleared');
  });

  it('lets the next method try first, where it would have to eat on the way into the lanes', () => {
    const board = new Board(checkLevel('$$$$\n$>v$\n$$@$\n$$$$'));
    expect(new Track(board, 'front').strayCells).toBeGreaterThan(0);
    expect(driveInLanes({ board }).isRisky).toBe(true);
  });
});

describe('without walls', () => {
  it('fills every board from 2×2 to 12×12, but for one square where both sides are odd', () => {
    fc.assert(
      fc.property(fc.maxSafeInteger(), (seed) => {
        for (const size of sizes) {
          const world = endless(new Grid(size.width, size.height), seed);
          world.run();
          expect(unfilled(world), `${world}`).toBeLessThanOrEqual(mayBeLeft(size));
        }
      }),
      { numRuns: 2 },
    );
  });

  it('fills the board with any spam at the start', () => {
    fc.assert(
      fc.property(
        grids({ least: 2, most: 9, walls: [0], spam: [0.1, 0.6, 0.9, 1] }),
        fc.integer(),
        (rows, seed) => {
          const world = endless(gridOf(rows), seed);
          world.run();
          expect(unfilled(world)).toBeLessThanOrEqual(mayBeLeft(world.grid));
        },
      ),
    );
  });

  it('fills a board by its fallback alone', () => {
    fc.assert(
      fc.property(fc.constantFrom(...sizes), fc.integer(), ({ width, height }, seed) => {
        const world = endless(new Grid(width, height), seed);
        while (unfilled(world) > mayBeLeft(world.grid)) {
          const board = new Board(checkLevel(world));
          const track = new Track(board, 'front');
          const { moves } = track.walk(board.grid.squares.indexOf(Square.Spam), Infinity);
          expect([track.strayCells, moves.length > 0]).toEqual([0, true]);
          for (const move of moves) world.move(MOVES[move]);
        }
      }),
      { numRuns: 40 },
    );
  });

  it('walks to the spam where the beam search finds no way', () => {
    // Plain walking leaves a long, winding body, which defeats the search now and then.
    const world = endless(new Grid(6, 1000), 0);
    for (;;) {
      const board = new Board(checkLevel(world));
      const spam = board.grid.squares.indexOf(Square.Spam);
      const { moves } = new Track(board, 'front').walk(spam, Infinity);
      if (world.eaten % 25 === 0 && beamSearch(board, spam) === undefined) {
        expect(world.plan().moves).toEqual(moves.map((move) => MOVES[move]));
        return;
      }
      for (const move of moves) world.move(move);
    }
  });

  it('reaches far spam in little more than the distance', () => {
    for (const seed of [1, 2, 3]) {
      const world = endless(new Grid(2048, 2048), seed);
      const [{ x, y }] = world.grid.pointsOf(Square.Spam);
      while (world.eaten === 0) world.step();
      expect(world.steps).toBeLessThan(1.5 * (x + y));
    }
  });

  it('takes far fewer steps than a one-headed snake can', () => {
    const steps = Array.from(
      { length: 20 },
      (_, seed) => endless(new Grid(10, 10), seed).run().steps,
    );
    expect(steps.reduce((sum, count) => sum + count) / 20).toBeLessThan(550);
  });

  it('fills the board after nudges', () => {
    for (let seed = 0; seed < 20; seed++) {
      const world = endless(new Grid(10, 10), seed);
      world.run({ maxSteps: 60 + seed });
      for (const direction of ['up', 'left', 'down']) world.nudge(direction);
      expect(world.run().status).toBe('cleared');
    }
  });

  it('fills nearly every board that another policy has half filled', () => {
    // Such a body is often in its own way to the loop. Without the random walk, 4 in 10 are lost.
    const filled = Array.from({ length: 30 }, (_, seed) => {
      const world = new DescWorld(new Grid(10, 10), { respawn: true, seed });
      while (world.eaten < 45 && world.step());
      return world.clone({ policy: 'planner' }).run().eaten >= 96;
    });
    expect(filled.filter(Boolean).length).toBeGreaterThanOrEqual(27);
  });
});

it('sees no future draws: worlds that differ only in seed move alike up to the next meal', () => {
  const toMeal = (world) => {
    const moves = [world.step()];
    while (!moves.at(-1).ate) moves.push(world.step());
    return spell(moves);
  };
  for (const level of [new Grid(8, 8), SAMPLE_LEVELS.rooms]) {
    const world = endless(level, 1);
    for (let meal = 0; meal < 40; meal++)
      expect(toMeal(world.clone({ seed: 100 + meal }))).toBe(toMeal(world));
  }
});
