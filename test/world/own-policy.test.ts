import { actionOf, DescWorld, findSpamPath, SAMPLE_LEVELS } from 'desc-sim';
import { expect, it, vi } from 'vitest';
import { at, expectRefusal, movesOf } from '../support/helpers.js';

it("plays a user's policy, which may look ahead on a copy", () => {
  const expected = movesOf(new DescWorld(SAMPLE_LEVELS.deadEnd, { policy: 'greedy' }));
  const bySearch = ({ grid, desc }) => findSpamPath(grid, desc)?.[0];
  const byCopy = (world) => new DescWorld(world).step();
  const byIndex = (world) => bySearch(world) && actionOf(bySearch(world));
  for (const policy of [bySearch, byCopy, byIndex]) {
    const world = new DescWorld(SAMPLE_LEVELS.deadEnd, { policy });
    expect(world.plan()).toBeUndefined();
    expect(movesOf(world)).toEqual(expected);
  }
});

it('is stuck when the policy has no move, and does not ask again until something changes', () => {
  const policy = vi.fn();
  const world = new DescWorld('>@.$.', { policy });
  expect([world.step(), world.step(), world.status]).toEqual([undefined, undefined, 'stuck']);
  expect(policy).toHaveBeenCalledTimes(1);
  world.addSpam(at(4, 0));
  expect(world.status).toBe('running');
});

it.each([
  [() => ({ head: 'front', direction: 'left' }), 'illegal-move'],
  [() => 'right', 'bad-argument'],
  [() => 3, 'illegal-move'],
  [() => -1, 'bad-argument'],
  [() => 8, 'bad-argument'],
  [(world) => world.step(), 'reentrant'],
  [(world) => world.run(), 'reentrant'],
  [(world) => world.nudge('right'), 'reentrant'],
  [(world) => world.addWall(at(2, 0)), 'reentrant'],
])('refuses the policy %s, and is unchanged', (policy, code) => {
  const world = new DescWorld('>@.$', { policy });
  expectRefusal(() => world.step(), code);
  expect([`${world}`, world.status]).toEqual(['>@.$', 'running']);
  expect(world.nudge('right')).toBeDefined();
});

it('gives a cell of the body by its index, as a copy', () => {
  const { desc } = new DescWorld('>>>@');
  desc.at(1).x = 9;
  expect([1, -2, 4].map((index) => desc.at(index))).toEqual([at(2, 0), at(1, 0), undefined]);
});
