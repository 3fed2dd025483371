import { DescWorld, Grid, Square } from 'desc-sim';
import { expect, it } from 'vitest';
import { at, movesOf } from '../support/helpers.js';

const grid = new Grid(12, 12);
grid.set(at(2, 0), Square.Spam);
const RIGHT = 1;
const spamAfterMeal = (world) => {
  world.move(RIGHT);
  return `${world.grid}`.indexOf('$');
};

/** For each seed: where a copy that the policy makes has the next spam, and where it really comes. */
const forecasts = (copyOf) =>
  Array.from({ length: 40 }, (_, seed) => {
    let foreseen = -1;
    const policy = (world) => {
      foreseen = spamAfterMeal(copyOf(world, seed));
      return RIGHT;
    };
    const world = new DescWorld(grid, { policy, respawn: true, seed });
    world.step();
    return [foreseen, `${world.grid}`.indexOf('$')];
  });

it.each([
  ['a clone', (world) => world.clone()],
  ["a clone with the game's seed", (world, seed) => world.clone({ seed })],
  ['a clone of a clone', (world) => world.clone().clone()],
  ['a snapshot', (world) => DescWorld.fromSnapshot(world.snapshot(), { policy: 'greedy' })],
  ['JSON', (world) => DescWorld.fromSnapshot(JSON.stringify(world), { policy: 'greedy' })],
])('hides the next spam from %s that a policy makes, yet repeats the game', (_, copyOf) => {
  const pairs = forecasts(copyOf);
  // Chance is right once in 141 times.
  expect(pairs.filter(([foreseen, real]) => foreseen === real).length).toBeLessThan(4);
  expect(pairs.every(([foreseen]) => foreseen >= 0)).toBe(true);
  expect(forecasts(copyOf)).toEqual(pairs);
});

it("gives each of a policy's copies other draws, so that it can sample the future", () => {
  const samples = new Set();
  const policy = (world) => {
    for (let sample = 0; sample < 20; sample++) samples.add(spamAfterMeal(world.clone()));
    return RIGHT;
  };
  new DescWorld(grid, { policy, respawn: true }).step();
  expect(samples.size).toBeGreaterThan(15);
});

it("keeps the rules in a policy's clone, where a fatal meal does not clear the board", () => {
  let status = '';
  const policy = (world) => {
    const copy = world.clone();
    copy.move(RIGHT);
    status = copy.status;
  };
  new DescWorld('#.##\n>>@$', { policy, respawn: true }).step();
  expect(status).toBe('stuck');
});

it('draws the same spam however much the policy looks ahead', () => {
  const greedy = (world) => new DescWorld(world).plan()?.moves[0];
  const curious = (world) => {
    spamAfterMeal(world.clone());
    return greedy(world);
  };
  const [plain, looking] = [greedy, curious].map((policy) =>
    movesOf(new DescWorld(grid, { policy, respawn: true }), { maxSteps: 80 }),
  );
  expect([looking, plain.length]).toEqual([plain, 80]);
});

it('reloads a world as stuck where its own policy said so', () => {
  const policy = () => undefined;
  const world = new DescWorld('>@.$', { policy });
  world.run();
  const reloaded = (options) => DescWorld.fromSnapshot(JSON.stringify(world), options).status;
  expect([reloaded({ policy }), reloaded({ policy: 'greedy' })]).toEqual(['stuck', 'running']);
});
