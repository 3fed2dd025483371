import { DescWorld, Grid, MOVES, SAMPLE_LEVELS, Square } from 'desc-sim';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { Board } from '../../src/board/board.js';
import { checkLevel } from '../../src/levels/check-level.js';
import { followLoop } from '../../src/policies/planner/fill/follow.js';
import { movesToEat } from '../../src/policies/planner/fill/moves-to-eat.js';
import { Loop } from '../../src/policies/planner/loop/loop.js';
import { zigzag } from '../../src/policies/planner/loop/zigzag.js';
import { grids } from '../support/arbitraries.js';
import { gridOf, spell } from '../support/helpers.js';
import { around } from '../support/model.js';

const endless = (level, seed) => new DescWorld(level, { policy: 'planner', respawn: true, seed });
const mayBeLeft = ({ width, height }) => (width * height) % 2;
const unfilled = ({ grid, desc }) => grid.width * grid.height - desc.length;
const sides = Array.from({ length: 12 }, (_, index) => index + 2);
const sizes = sides.flatMap((width) => sides.map((height) => ({ width, height })));

describe('drawn examples', () => {
  it('fills a small board from a body that is not on the zigzag', () => {
    for (let seed = 0; seed < 200; seed++) {
      expect(endless('$..\n.>@', seed).run().status).toBe('cleared');
    }
  });
});

describe('without walls', () => {
  it('fills every board from 2×2 to 13×13, but for one square where both sides are odd', () => {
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

  it('fills the board even if each new spam is put right in front of a head', () => {
    let strays = 0;
    fc.assert(
      fc.property(fc.constantFrom(...sizes), fc.infiniteStream(fc.nat(99)), (size, picks) => {
        const world = endless(new Grid(size.width, size.height), 0);
        for (let move = world.step(); move; move = world.step()) {
          const [spam] = world.grid.pointsOf(Square.Spam);
          if (!move.ate || !spam) continue;
          // After a stray's meal, the head that did not eat must move without eating.
          const heads = [world.desc.front, world.desc.back];
          const eater = heads[Number(move.head === 'back')];
          const isStray = world.plan()?.repositioning && world.plan().moves.length === 1;
          const ways = around(isStray ? heads.find((head) => head !== eater) : eater);
          const open = ways.filter((way) => world.grid.contains(way) && !world.occupies(way));
          if (isStray) strays++;
          if (open.length > 0 && world.addSpam(open[picks.next().value % open.length])) {
            world.clearSquare(spam);
          }
        }
        expect(unfilled(world), `${world}`).toBeLessThanOrEqual(mayBeLeft(size));
      }),
      { numRuns: 300 },
    );
    expect(strays).toBeGreaterThan(300);
  });

  it('fills a board by following the zigzag alone', () => {
    for (const { width, height } of sizes.filter(({ width, height }) => width * height < 70)) {
      const world = endless(new Grid(width, height), 1);
      while (unfilled(world) > mayBeLeft(world.grid)) {
        const board = new Board(checkLevel(world));
        const body = board.cellsFrom('front');
        const loop = new Loop(board.grid, zigzag(board.grid), body);
        // A side trip to the one square off the zigzag is for the planner to draw back.
        const moves = loop.holds(body) ? followLoop(loop, movesToEat(loop)) : undefined;
        for (const move of moves?.map((index) => MOVES[index]) ?? world.plan().moves) {
          expect(world.move(move)).toBeDefined();
        }
      }
    }
  });

  it('reaches far spam in little more than the distance, though its work runs out on the way', () => {
    const world = endless(new Grid(400, 400), 0);
    while (world.eaten === 0) world.step();
    const [{ steps, desc }, [{ x, y }]] = [world, world.grid.pointsOf(Square.Spam)];
    const distance = Math.abs(x - desc.front.x) + Math.abs(y - desc.front.y);
    expect(world.plan().repositioning).toBe(true);
    while (world.eaten === 1) world.step();
    expect(world.steps - steps).toBeLessThan(1.1 * distance);
  });

  it('takes far fewer steps than a one-headed snake can', () => {
    const steps = Array.from(
      { length: 40 },
      (_, seed) => endless(new Grid(10, 10), seed).run().steps,
    );
    expect(steps.reduce((sum, count) => sum + count) / 40).toBeLessThan(440);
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
