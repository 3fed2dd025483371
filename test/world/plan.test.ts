import { DescWorld } from 'desc-sim';
import fc from 'fast-check';
import { afterEach, expect, it, vi } from 'vitest';
import { STRATEGIES } from '../../src/policies/built-in.js';
import { boards, commands, policyNames } from '../support/arbitraries.js';
import { at, movesOf, picture, spell, worldOf } from '../support/helpers.js';

const CORNERED = picture(`
  ###$######
  >>>>>>@...
  #########.
`);

afterEach(() => vi.restoreAllMocks());

it('shows the moves that the steps then make, and asking changes nothing', () => {
  fc.assert(
    fc.property(
      boards({ most: 7 }),
      policyNames,
      fc.boolean(),
      commands(12),
      (board, policy, respawn, calls) => {
        const world = worldOf(board, { policy, respawn });
        for (const [name, argument] of calls) world[name](argument);
        const unasked = world.clone();
        const plan = world.plan();
        if (plan === undefined) {
          expect(world.step()).toBeUndefined();
          return;
        }
        const made = plan.moves.map(() => world.step());
        expect([spell(made), made.map(({ to }) => to)]).toEqual([spell(plan.moves), plan.squares]);
        expect([plan.moves.map(() => unasked.step()), unasked]).toEqual([made, world]);
        expect(made.slice(0, -1).some(({ ate }) => ate)).toBe(false);
        expect(made.at(-1).ate).toBe(!plan.repositioning);
      },
    ),
  );
});

it("goes on the same after a save, when the plan's first move is made by hand", () => {
  const expectSameEnd = (world) => {
    const move = world.plan()?.moves[0];
    const worlds = [world, DescWorld.fromSnapshot(JSON.stringify(world)), world.clone()];
    for (const each of worlds) if (move) each.move(move);
    const games = worlds.map((each) => spell(movesOf(each, { maxSteps: 60 })));
    expect(games).toEqual([games[0], games[0], games[0]]);
  };
  expectSameEnd(new DescWorld('>@$$$\n..$..\n.$..#\n#...#', { policy: 'planner', respawn: true }));
  fc.assert(
    fc.property(
      boards({ most: 6 }),
      policyNames,
      fc.boolean(),
      commands(6),
      (board, policy, respawn, calls) => {
        const world = worldOf(board, { policy, respawn });
        for (const [name, argument] of calls) world[name](argument);
        expectSameEnd(world);
      },
    ),
  );
});

it('searches once for a repositioning, and again after a move or an edit by the user', () => {
  const searches = vi.spyOn(STRATEGIES, 'reposition');
  const world = new DescWorld(CORNERED);
  expect(world.plan()).toMatchObject({
    squares: [at(7, 1), at(8, 1), at(9, 1)],
    repositioning: true,
  });
  world.step();
  world.step();
  expect([spell(world.plan().moves), searches.mock.calls.length]).toEqual(['R', 1]);
  world.move({ head: 'back', direction: 'left' });
  expect([spell(world.plan().moves), searches.mock.calls.length]).toEqual(['RR', 2]);
  world.addWall(at(9, 1));
  expect([world.plan(), world.status]).toEqual([undefined, 'running']);
  expect([world.run().status, world.step(), searches.mock.calls.length]).toEqual([
    'stuck',
    undefined,
    3,
  ]);
});

it('clears a level by following hints, in the steps that a run takes', () => {
  const world = new DescWorld('>@#$\n$.$$\n.$#.', { policy: 'planner' });
  const expected = world.clone().run();
  for (let hint = 0; hint < expected.steps; hint++) world.move(world.plan().moves[0]);
  expect([world.status, world.steps]).toEqual(['cleared', expected.steps]);
});

it('plays the game of its steps when the move shown is made by hand', () => {
  const follow = [
    (world, move) => world.move(move) && world,
    (world, move) =>
      (move.head === world.desc.dominant ? world.nudge(move.direction) : world.move(move)) && world,
    (world, move) => {
      const clone = world.clone();
      return clone.move(move) && clone;
    },
    (world, move) =>
      world.move(world.legalMoves().at(-1)) && world.undo() && world.move(move) && world,
  ];
  fc.assert(
    fc.property(
      boards({ most: 5, longest: 6 }),
      policyNames,
      fc.boolean(),
      fc.constantFrom(...follow),
      (board, policy, respawn, makeByHand) => {
        const stepped = worldOf(board, { policy, respawn });
        let hinted = stepped.clone({ history: true });
        while (stepped.steps < 25 && stepped.step()) {
          hinted = makeByHand(hinted, hinted.plan().moves[0]);
          expect(hinted.snapshot()).toEqual(stepped.snapshot());
        }
      },
    ),
    { numRuns: 150 },
  );
});

it('drops the planner’s plan in a clone that starts or stops respawning, and only then', () => {
  for (const respawn of [false, true]) {
    const world = new DescWorld('>@....\n......\n......\n.....$', { policy: 'planner', respawn });
    world.step();
    const planIn = (options) => world.clone(options).snapshot().plan;
    expect([planIn({ respawn }).length > 0, planIn({ respawn: !respawn })]).toEqual([true, []]);
  }
});
