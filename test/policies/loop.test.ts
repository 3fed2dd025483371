import { DescWorld, randomLevel, randomMaze } from 'desc-sim';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { Board } from '../../src/board/board.js';
import { checkLevel } from '../../src/levels/check-level.js';
import { movesToEat } from '../../src/policies/planner/fill/moves-to-eat.js';
import { tripAcrossLoop, tripOverSpareSquares } from '../../src/policies/planner/fill/side-trip.js';
import { cycleInRoom } from '../../src/policies/planner/loop/depth-first-cycle.js';
import { lengthen } from '../../src/policies/planner/loop/hill-climbing.js';
import { Loop } from '../../src/policies/planner/loop/loop.js';
import { Rerouter } from '../../src/policies/planner/loop/reroute.js';
import { WorkMeter } from '../../src/policies/work-meter.js';
import { boards, pointsOn } from '../support/arbitraries.js';
import { at, boardOf, movesOf, spell, throughJson, worldOf } from '../support/helpers.js';
import { around, beside, distances, key, squareAt, touches } from '../support/model.js';

const ENDLESS = { policy: 'planner', respawn: true };
const endless = (level, seed) => new DescWorld(level, { ...ENDLESS, seed });
const seeds = (count) => Array.from({ length: count }, (_, seed) => seed);
const sum = (values) => values.reduce((total, value) => total + value);

/** The squares of the loop that the planner keeps; none if it keeps none. */
function loopOf(world) {
  const { loop } = world.snapshot();
  if (loop === undefined) return [];
  const directions = { U: 'up', R: 'right', D: 'down', L: 'left' };
  const points = [loop.start];
  for (const letter of loop.moves.slice(0, -1)) {
    points.push(beside(points.at(-1), directions[letter]));
  }
  return points;
}

function liesAlong(body, loop) {
  const twice = ` ${[...loop, ...loop].map(key).join(' ')} `;
  return [body, body.toReversed()].some((cells) => twice.includes(` ${cells.map(key).join(' ')} `));
}

function expectCycle(points, rows) {
  expect(new Set(points.map(key)).size).toBe(points.length);
  expect(points.every((point, index) => touches(point, points.at(index - 1)))).toBe(true);
  expect(points.filter((point) => squareAt(rows, point) === '#')).toEqual([]);
}

describe('drawn examples', () => {
  it('fills a room around two pillars', () => {
    const room = `
      >@....
      .##...
      ......
      ...##.
      ......
    `;
    for (const seed of seeds(10)) expect(endless(room, seed).run().status).toBe('cleared');
  });

  it('eats in a dead end, and draws the head back onto the loop', () => {
    const world = endless(`
      ##$##
      >@...
      .###.
      .....
    `);
    world.run({ maxSteps: 2 });
    expect([world.eaten, world.desc.front]).toEqual([1, at(2, 0)]);
    world.run();
    expect(world.desc.length).toBeGreaterThanOrEqual(12);
  });

  it('travels from a corridor to the loop', () => {
    const room = `
      >@......
      ####....
      ####....
      ####....
    `;
    for (const seed of seeds(10)) {
      expect(endless(room, seed).run().eaten).toBeGreaterThanOrEqual(14);
    }
  });

  it('finds another loop when a wall is put on its own', () => {
    const world = endless(randomLevel({ width: 10, height: 10, walls: 0.05, spam: 1 }));
    world.run({ maxSteps: 40 });
    const wall = loopOf(world).find((point) => world.addWall(point));
    world.step();
    expect(wall).toBeDefined();
    expect(loopOf(world).length).toBeGreaterThan(80);
    expect(loopOf(world)).not.toContainEqual(wall);
  });
});

describe('a side trip', () => {
  /**
   * The spam is in the top row, and the loop takes the two rows below. The body lies in the lower
   * one, with its front in column `x`, so the way up to the spam crosses the loop.
   */
  function tripsFrom(x, moreSpam = '') {
    const text = [`#${'.'.repeat(x - 1)}$`, moreSpam, `${'.'.repeat(x - 4)}>>>>@`];
    const board = new Board(checkLevel(text.map((row) => row.padEnd(40, '.')).join('\n')));
    const lower = seeds(40).map((column) => board.grid.indexOf(column, 2));
    const upper = seeds(40).map((column) => board.grid.indexOf(column, 1));
    const cycle = [...lower.slice(0, x + 1).reverse(), ...upper, ...lower.slice(x + 1).reverse()];
    const loop = Loop.along(board.grid, cycle, 5);
    return [tripOverSpareSquares, tripAcrossLoop].map((trip) =>
      trip(loop, 'front', movesToEat(loop)),
    );
  }

  it('over spare squares never crosses the loop', () => {
    expect(tripsFrom(30)[0]).toBeUndefined();
  });

  it('may cut across the loop, but not where the other head will draw back', () => {
    const FRONT_UP = 0;
    expect([tripsFrom(30)[1], tripsFrom(5)[1]]).toEqual([[FRONT_UP, FRONT_UP], undefined]);
  });

  it('does not cut across while there is more spam, which the other head might have to eat', () => {
    expect(tripsFrom(30, '$')[1]).toBeUndefined();
  });
});

it('lengthens a cycle to one that is still a cycle, and keeps the body on it', () => {
  let longer = 0;
  fc.assert(
    fc.property(boards({ least: 3, longest: 2, walls: [0.1, 0.25] }), (start) => {
      const board = new Board(checkLevel(worldOf(start)));
      const { grid } = board;
      const first = cycleInRoom(board);
      fc.pre(first !== undefined);
      const cycle = lengthen(
        Loop.along(grid, first, 3),
        new Rerouter(grid),
        3,
        new WorkMeter(),
      ).toCycle();
      const [before, after] = [first, cycle].map((squares) => squares.map((s) => grid.pointAt(s)));
      expectCycle(before, start.rows);
      expectCycle(after, start.rows);
      expect(liesAlong(before.slice(0, 3), after)).toBe(true);
      expect(after.length).toBeGreaterThanOrEqual(before.length);
      if (after.length > before.length) longer++;
    }),
    { numRuns: 200 },
  );
  expect(longer).toBeGreaterThan(40);
});

it('grows at least as long as any loop that it has been on, with one spam at a time', () => {
  let onLoop = 0;
  fc.assert(
    fc.property(
      boards({ least: 4, most: 9, longest: 8, walls: [0.05, 0.15, 0.25], spam: [0] }),
      fc.integer(),
      (start, seed) => {
        const world = worldOf(start, { ...ENDLESS, seed });
        let longest = 0;
        world.on('eat', () => {
          const loop = loopOf(world);
          if (!liesAlong(world.desc.toArray(), loop)) return;
          longest = Math.max(longest, loop.length);
        });
        expect(world.run({ maxSteps: 20_000 }).status).not.toBe('running');
        expect(world.desc.length).toBeGreaterThanOrEqual(longest);
        if (longest > 0) onLoop++;
      },
    ),
    { numRuns: 150 },
  );
  expect(onLoop).toBeGreaterThan(100);
});

it.each([
  { walls: 0.05, share: 0.97 },
  { walls: 0.1, share: 0.95 },
  { walls: 0.2, share: 0.85 },
])('fills $share of a 20×20 room with $walls walls, in few steps', ({ walls, share }) => {
  const games = seeds(2).map((seed) => {
    const world = endless(randomLevel({ width: 20, height: 20, walls, spam: 1, seed }), seed);
    const { steps } = world.run();
    const { rows, body } = boardOf(world);
    return { steps, filled: body.length / distances(rows, body).size };
  });
  expect(sum(games.map(({ filled }) => filled)) / games.length).toBeGreaterThan(share);
  expect(sum(games.map(({ steps }) => steps)) / games.length).toBeLessThan(7000);
});

it('packs the body, so that little of it borders on free squares', () => {
  const sidesPerCell = [];
  for (const seed of seeds(3)) {
    const world = endless(randomLevel({ width: 16, height: 16, walls: 0.03, spam: 1, seed }), seed);
    world.on('eat', () => {
      const { rows, body } = boardOf(world);
      const isFree = (point) => squareAt(rows, point) !== '#' && !world.occupies(point);
      sidesPerCell.push(body.flatMap(around).filter(isFree).length / body.length);
    });
    while (world.eaten < 80) world.step();
  }
  // It is 1.06. With no weight on the edge it would be 1.4, and with a negative one 1.7.
  expect(sum(sidesPerCell) / sidesPerCell.length).toBeLessThan(1.2);
});

it('plays as reposition does in a maze without loops, and eats more in one with them', () => {
  const eaten = (policy, loops) =>
    seeds(10).map((seed) => {
      const maze = randomMaze({ width: 15, height: 15, loops, seed });
      return new DescWorld(maze, { policy, respawn: true, seed }).run().eaten;
    });
  expect(eaten('planner', 0)).toEqual(eaten('reposition', 0));
  expect(sum(eaten('planner', 1))).toBeGreaterThan(sum(eaten('reposition', 1)));
});

it('goes on exactly after a clone, a snapshot or an undo, with its loop', () => {
  const games = boards({ least: 5, most: 8, longest: 6, walls: [0.1] }).chain((start) =>
    fc.tuple(fc.constant(start), fc.nat(80), pointsOn(start.rows)),
  );
  let withLoop = 0;
  fc.assert(
    fc.property(games, ([start, maxSteps, point]) => {
      const world = worldOf(start, { ...ENDLESS, history: true });
      world.run({ maxSteps });
      world.addWall(point);
      const snapshot = throughJson(world.snapshot());
      const copies = [world.clone(), DescWorld.fromSnapshot(snapshot)];
      const rest = movesOf(world);
      fc.pre(rest.length > 0);
      for (const _ of rest) world.undo();
      expect(world.snapshot()).toEqual(snapshot);
      for (const copy of [...copies, world]) expect(spell(movesOf(copy))).toBe(spell(rest));
      if (snapshot.loop) withLoop++;
    }),
    { numRuns: 40 },
  );
  expect(withLoop).toBeGreaterThan(20);
});
