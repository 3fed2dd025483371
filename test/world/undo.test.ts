import { DescWorld, Grid } from 'desc-sim';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { boards, commands, policyNames } from '../support/arbitraries.js';
import { at, boardOf, expectRefusal, worldOf } from '../support/helpers.js';
import { mirrorOf } from '../support/model.js';

const remembering = (level, options) => new DescWorld(level, { history: true, ...options });

it('takes back a meal, a move and an edit, last first', () => {
  const world = remembering('$.>@.');
  world.addWall(at(4, 0));
  world.run();
  const boards = [`${world}`];
  while (world.undo()) boards.push(`${world}`);
  expect(boards).toEqual(['>>@.#', '$>@.#', '$.>@#', '$.>@.']);
  expect([world.steps, world.eaten, world.status, world.desc.dominant]).toEqual([
    0,
    0,
    'running',
    'front',
  ]);
});

it('removes the respawned spam, and then tells of the move that it took back', () => {
  const world = remembering('>@$.', { respawn: true });
  const made = world.step();
  const log = [];
  for (const name of ['move', 'eat', 'square', 'undo', 'status']) {
    world.on(name, (event) => log.push([name, event, `${world}`]));
  }
  world.undo();
  expect(log).toStrictEqual([
    ['square', { at: at(3, 0), square: 0 }, '>@$.'],
    ['undo', made, '>@$.'],
  ]);
});

it('is stuck again once the edit that freed it is taken back', () => {
  const world = remembering('>@.#$');
  world.step();
  world.clearSquare(at(3, 0));
  expect([world.status, world.undo(), world.status, world.undo()]).toEqual([
    'running',
    true,
    'stuck',
    false,
  ]);
});

it('needs the option, which a clone keeps without the past and a snapshot does not', () => {
  const world = remembering('>@..$');
  world.step();
  expect(world.clone().undo()).toBe(false);
  expect(DescWorld.fromSnapshot(world.snapshot(), { history: true }).undo()).toBe(false);
  for (const other of [
    new DescWorld(world),
    DescWorld.fromSnapshot(world.snapshot()),
    world.clone({ history: false }),
  ]) {
    expectRefusal(() => other.undo(), 'bad-argument', /history: true/);
  }
  expectRefusal(() => remembering('>@$', { history: 1 }), 'bad-argument', /history/);
});

it('may be called by a listener, but not by a policy', () => {
  const world = remembering('>@..$');
  world.on('move', () => world.undo());
  expect(world.run({ maxSteps: 5 })).toEqual({ status: 'running', steps: 0, eaten: 0 });
  expectRefusal(() => remembering('>@.$', { policy: (own) => own.undo() }).step(), 'reentrant');
});

const stateOf = (world) =>
  JSON.stringify([world.snapshot(), world.hash(), world.status, world.observe().join('')]);

it('gives back each earlier world under any mix of calls, and keeps a mirror exact', () => {
  const options = fc.record({
    policy: fc.oneof(
      policyNames,
      fc.constant((world) => world.legalMoves().at(-1)),
    ),
    respawn: fc.boolean(),
    seed: fc.integer(),
    budget: fc.constantFrom(2, 1000),
  });
  const undoCounts = fc.infiniteStream(fc.noBias(fc.constantFrom(0, 0, 0, 0, 0, 1, 1, 3)));
  let undone = 0;
  fc.assert(
    fc.property(
      boards({ most: 6, longest: 8 }),
      options,
      commands(40),
      undoCounts,
      (start, given, calls, counts) => {
        const world = worldOf(start, { ...given, history: true });
        const mirror = mirrorOf(world, boardOf(world));
        const past = [];
        for (const [name, argument] of calls) {
          // A clone has no past, and has worked out its hash and its observation afresh.
          const twin = world.clone({ history: false });
          const before = stateOf(world);
          expect(stateOf(twin)).toBe(before);
          const result = world[name](argument);
          expect([result, stateOf(world)]).toEqual([twin[name](argument), stateOf(twin)]);
          if (result) past.push(before);
          for (let left = counts.next().value; left > 0; left--) {
            expect(world.undo()).toBe(past.length > 0);
            if (past.length === 0) break;
            expect(stateOf(world)).toBe(past.pop());
            undone++;
          }
          expect(mirror).toEqual({ board: boardOf(world), status: world.status });
        }
      },
    ),
    { numRuns: 200 },
  );
  expect(undone).toBeGreaterThan(1000);
});

it('plays the same game again after a restart, with the same draws', () => {
  for (const policy of ['greedy', 'reposition', 'planner']) {
    const world = remembering('>@....\n..#...\n......\n....#.\n......', {
      policy,
      respawn: true,
      seed: 3,
    });
    const first = [world.run(), world.snapshot()];
    while (world.undo());
    expect([world.run(), world.snapshot()]).toEqual(first);
  }
});

it('draws as a fresh world does after an undo of a wall that parted the room', () => {
  const world = remembering(new Grid(9, 1), { respawn: true });
  const fresh = world.clone();
  for (let x = 8; x > 2; x--) world.addWall(at(x, 0));
  while (world.undo());
  expect([world.run(), world.snapshot()]).toEqual([fresh.run(), fresh.snapshot()]);
});
