import { DescWorld, Grid, randomLevel, SAMPLE_LEVELS, Square } from 'desc-sim';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { checksumOf } from '../../src/world/snapshot/format.js';
import { boards, commands, policyNames } from '../support/arbitraries.js';
import {
  errorOf,
  expectLegalToTheEnd,
  expectRefusal,
  movesOf,
  spell,
  throughJson,
  worldOf,
} from '../support/helpers.js';

const options = fc.record({
  policy: policyNames,
  respawn: fc.boolean(),
  seed: fc.maxSafeInteger(),
  budget: fc.constantFrom(undefined, 2, Infinity),
});
const play = (world, calls) =>
  calls.map(([name, argument]) => [world[name](argument), world.status, `${world}`]);
const games = fc
  .tuple(boards({ most: 6, longest: 10 }), options, commands(25))
  .map(([board, given, calls]) => () => {
    const world = worldOf(board, given);
    play(world, calls);
    return world;
  });

it('goes on exactly as the original does, as a clone and through JSON, and disturbs it in no way', () => {
  fc.assert(
    fc.property(games, commands(30), (newGame, calls) => {
      const future = [...calls, ['run']];
      const expected = play(newGame(), future);
      const world = newGame();
      expect(throughJson(world.snapshot())).toStrictEqual(world.snapshot());
      expect(play(world.clone(), future)).toEqual(expected);
      expect(play(DescWorld.fromSnapshot(throughJson(world.snapshot())), future)).toEqual(expected);
      expect(play(world, future)).toEqual(expected);
    }),
  );
});

const damages = fc.tuple(
  games,
  fc.nat(),
  fc.oneof(
    fc.jsonValue(),
    fc.nat(9),
    fc.stringMatching(/^[URDLurdlabc2]{0,4}$/),
    fc.constant(undefined),
  ),
);

it('refuses a snapshot with any one field changed or removed', () => {
  fc.assert(
    fc.property(damages, ([newGame, choice, value]) => {
      const snapshot = newGame().snapshot();
      const field = Object.keys(snapshot).at(choice % Object.keys(snapshot).length);
      fc.pre(JSON.stringify(value) !== JSON.stringify(snapshot[field]));
      expectRefusal(() => DescWorld.fromSnapshot({ ...snapshot, [field]: value }), 'bad-snapshot');
    }),
  );
});

const signed = (fields) => ({
  ...fields,
  checksum: errorOf(() => checksumOf(fields)) ? 0 : checksumOf(fields),
});

it('yields no broken world even where the checksum was made to match', () => {
  let opened = 0;
  fc.assert(
    fc.property(games, games, fc.nat(), (newGame, newOther, choice) => {
      const [snapshot, other] = [newGame().snapshot(), newOther().snapshot()];
      const field = Object.keys(snapshot).at(choice % Object.keys(snapshot).length);
      const open = () => DescWorld.fromSnapshot(signed({ ...snapshot, [field]: other[field] }));
      if (errorOf(open)) return expectRefusal(open, 'bad-snapshot');
      opened++;
      const world = open();
      expectLegalToTheEnd(world);
    }),
  );
  expect(opened).toBeGreaterThan(100);
});

it.each([
  [{ format: 4 }, /format 4 is newer than this release/],
  [{ planShown: false }, /planShown/],
  [{ format: 2, loop: { start: { x: 0, y: 0 }, moves: 'RL' } }, /not closed/],
  [{ format: 2, loop: { start: { x: 0, y: 0 }, moves: 'RRRR' } }, /not closed/],
  [{ format: 2, loop: { start: { x: 0, y: 0 }, moves: 'RRLL' } }, /a square twice/],
  [{ format: 2, loop: { start: { x: 0, y: 0 }, moves: 'RDLU' } }, /its loop/],
  [{ format: 2, loop: { start: { x: 0, y: 0 }, moves: 'RRRLLL' } }, /longer than the grid/],
  [{ format: '1' }, /format must be 1/],
  [{ width: 2 ** 20, height: 2 ** 20 }, /at most 16777216/],
  [{ squares: 'a99' }, /letters for 5 squares/],
  [{ body: 'lllll' }, /longer than the grid/],
  [{ body: 'x' }, /letters URDLurdl/],
  [{ random: [0, 0, 0, 0] }, /not all zero/],
  [{ plan: [{ moves: 'U', repositioning: false }] }, /cannot be followed/],
  [{ plan: [{ moves: 'RR', repositioning: false }] }, /past a meal/],
  [{ plan: [{ moves: 'R', repositioning: false }], verdict: 'stuck' }, /nothing follows/],
])('says what is wrong with %j', (change, reason) => {
  const snapshot = signed({ ...new DescWorld('>@$.$').snapshot(), ...change });
  expectRefusal(() => DescWorld.fromSnapshot(snapshot), 'bad-snapshot', reason);
});

it('opens what JSON.stringify makes of a world, as text or as data', () => {
  const world = new DescWorld('>@..\n....', { respawn: true, seed: 3, policy: 'planner' });
  world.run({ maxSteps: 3 });
  const text = JSON.stringify(world);
  const resumed = [text, JSON.parse(text)].map((saved) => DescWorld.fromSnapshot(saved).run());
  expect(resumed).toEqual(Array(2).fill(world.run()));
  expectRefusal(() => new DescWorld(JSON.parse(text)), 'bad-argument', /fromSnapshot/);
});

it.each([undefined, null, '{"format":1}', '{"format":', [], { format: 1 }])(
  'refuses the foreign snapshot %j',
  (snapshot) => {
    expectRefusal(() => DescWorld.fromSnapshot(snapshot), 'bad-snapshot');
  },
);

it('is compact for large grids', () => {
  const size = (level) => JSON.stringify(new DescWorld(level).snapshot()).length;
  expect(size(new Grid(1024, 1024))).toBeLessThan(400);
  expect(size(randomLevel({ width: 300, height: 300, walls: 0.3, spam: 9000 }))).toBeLessThan(
    300 * 101 + 400,
  );
});

describe.each([
  ['a clone', (world, given) => world.clone(given)],
  ['a restored world', (world, given) => DescWorld.fromSnapshot(world.snapshot(), given)],
])('%s', (_, copy) => {
  it('tries again with another policy or budget', () => {
    const stuck = new DescWorld(SAMPLE_LEVELS.greedyTrap, { policy: 'greedy' });
    const tired = new DescWorld(SAMPLE_LEVELS.greedyTrap, { budget: 1 });
    expect([stuck.run().status, tired.run().status]).toEqual(['stuck', 'gave-up']);
    expect([copy(stuck).status, copy(tired, { seed: 1 }).status]).toEqual(['stuck', 'gave-up']);
    expect(copy(stuck, { policy: 'reposition' }).run().status).toBe('cleared');
    expect(copy(tired, { budget: 100_000 }).run().status).toBe('cleared');
  });

  it('draws from a new seed, and starts or stops respawning', () => {
    const world = new DescWorld(SAMPLE_LEVELS.field, { respawn: true, policy: 'planner' });
    const game = (given) => spell(movesOf(copy(world, given), { maxSteps: 200 }));
    expect(game({ seed: 0 })).toBe(game());
    expect(game({ seed: 1 })).not.toBe(game());
    expect(copy(world, { respawn: false }).run().eaten).toBe(world.grid.count(Square.Spam));
    expect(`${copy(new DescWorld('>@.'), { respawn: true })}`).toBe('>@$');
  });

  it('has no listeners', () => {
    const world = new DescWorld('>@$');
    world.on('move', () => expect.unreachable());
    expect(copy(world).run().steps).toBe(1);
  });
});

it("needs a user's policy to be given again", () => {
  const policy = (world) => world.legalMoves()[0];
  const snapshot = new DescWorld('>@.$', { policy }).snapshot();
  expectRefusal(() => DescWorld.fromSnapshot(snapshot), 'bad-argument', /policy/);
  expect(DescWorld.fromSnapshot(snapshot, { policy }).run().status).toBe('cleared');
});
