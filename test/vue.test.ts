import { isReactive, reactive, ref } from '@vue/reactivity';
import * as library from 'desc-sim';
import { expect, it } from 'vitest';
import { at } from './support/helpers.js';

const { Deque, Desc, DescError, DescWorld, DLDeque, Grid, MazeMaker } = library;

const USES = {
  Deque: [new Deque([1]), (deque) => deque.push(2), 2],
  DLDeque: [new DLDeque([1]), (deque) => deque.push(2), 2],
  Desc: [new Desc([at(0, 0), at(1, 0)]), (desc) => desc.back, at(1, 0)],
  DescError: [new DescError('bad-level', 'words'), (error) => error.code, 'bad-level'],
  DescWorld: [
    new DescWorld('>@.$'),
    (world) => [world.run().steps, world.grid.width, world.desc.length],
    [2, 4, 3],
  ],
  Grid: [new Grid(2, 1), (grid) => `${grid}`, '..'],
  MazeMaker: [new MazeMaker(), (maze) => maze.release().length, 75],
};
const classNames = Object.entries(library)
  .filter(([name, value]) => /^[A-Z]/.test(name) && typeof value === 'function')
  .map(([name]) => name);

it.each(classNames)("a %s works inside Vue's reactive state", (name) => {
  const [object, use, expected] = USES[name];
  const state = reactive({ object });
  expect(use(state.object)).toEqual(expected);
  expect([isReactive(state.object), ref(object).value === object]).toEqual([false, true]);
});

it('plays a level that is reactive', () => {
  expect(new DescWorld(reactive(library.parseLevel('>@.$'))).run().steps).toBe(2);
});
