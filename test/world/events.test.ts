import { DescWorld, MazeMaker } from 'desc-sim';
import fc from 'fast-check';
import { expect, it, vi } from 'vitest';
import { boards, commands } from '../support/arbitraries.js';
import { at, boardOf, errorOf, expectRefusal, runInHeap, worldOf } from '../support/helpers.js';
import { mirrorOf } from '../support/model.js';

function logOf(world) {
  const log = [];
  for (const name of ['move', 'eat', 'square', 'status'])
    world.on(name, (event) => log.push(event.status ?? name));
  return log;
}

it('tells of a move in full', () => {
  const world = new DescWorld('$.>@');
  const eat = vi.fn();
  world.on('eat', eat);
  const common = { head: 'back', direction: 'left' };
  expect(world.step()).toStrictEqual({
    ...common,
    step: 1,
    from: at(2, 0),
    to: at(1, 0),
    ate: false,
    vacated: at(3, 0),
  });
  expect(world.step()).toStrictEqual({
    ...common,
    step: 2,
    from: at(1, 0),
    to: at(0, 0),
    ate: true,
    vacated: undefined,
  });
  expect(eat.mock.calls).toEqual([[{ at: at(0, 0), head: 'back', length: 3 }]]);
});

it('emits move, eat, square and status in that order, after the change is complete', () => {
  const world = new DescWorld('>@$.', { respawn: true });
  const log = logOf(world);
  world.once('move', () => log.push(`${world}`));
  world.run();
  expect(log).toEqual(['move', '>>@$', 'eat', 'square', 'move', 'eat', 'cleared']);
});

it('announces no end that a listener has undone, and announces a revival', () => {
  const world = new DescWorld('>@$..');
  world.once('eat', () => world.addSpam(at(3, 0)));
  const log = logOf(world);
  world.run();
  world.addSpam(at(4, 0));
  expect(log).toEqual(['move', 'eat', 'square', 'move', 'eat', 'cleared', 'square', 'running']);
});

it('tells a late listener only of later changes of status', () => {
  const world = new DescWorld('>@$.');
  world.run();
  const log = logOf(world);
  world.addWall(at(3, 0));
  expect(log).toEqual(['square']);
});

it('keeps every mirror in step while listeners edit, nudge and throw', () => {
  fc.assert(
    fc.property(
      boards({ most: 8 }),
      commands(20),
      commands(),
      fc.boolean(),
      (start, calls, meddling, respawn) => {
        const world = worldOf(start, { respawn });
        const mirrors = [mirrorOf(world, boardOf(world))];
        const pending = [...meddling];
        const meddle = () => {
          const [name, argument] = pending.pop() ?? ['plan'];
          world[name](argument);
          if (pending.length === 5) mirrors.push(mirrorOf(world, boardOf(world)));
        };
        for (const name of ['move', 'square', 'status']) world.on(name, meddle);
        mirrors.push(mirrorOf(world, boardOf(world)));
        for (const [name, argument] of calls) {
          expect(errorOf(() => world[name](argument))?.code ?? 'reentrant').toBe('reentrant');
          for (const mirror of mirrors) expect(mirror.board).toEqual(boardOf(world));
          expect(mirrors[0].status).toBe(world.status);
        }
      },
    ),
  );
});

it('lets the other listeners and events run when one throws, then throws the first error', () => {
  const world = new DescWorld('>@$.$');
  for (const message of ['first', 'second']) {
    world.once('move', () => {
      throw new Error(message);
    });
  }
  const log = logOf(world);
  expect(() => world.run()).toThrow('first');
  expect(log).toEqual(['move', 'eat']);
  expect(world.run().status).toBe('cleared');
});

it.each(['step', 'run'])('refuses %s from a listener', (name) => {
  const world = new DescWorld('>@..$');
  world.on('move', () => world[name]());
  expectRefusal(() => world.step(), 'reentrant');
  expect(world.steps).toBe(1);
});

it('unsubscribes at once, even in the middle of a delivery', () => {
  const world = new DescWorld('>@...$');
  const [byOff, byResult, onlyOnce, kept] = [vi.fn(), vi.fn(), vi.fn(), vi.fn()];
  world.on('move', () => world.off('move', byOff));
  world.on('move', byOff);
  world.on('move', kept);
  world.once('move', onlyOnce);
  world.on('move', byResult)();
  world.off('eat', kept);
  world.run();
  expect([byOff, byResult, onlyOnce, kept].map((listener) => listener.mock.calls.length)).toEqual([
    0, 0, 1, 4,
  ]);
});

it('refuses an unknown event, and a listener that is no function', () => {
  const world = new DescWorld('>@$');
  expectRefusal(() => world.on('moved', () => {}), 'bad-argument', /"move", "eat".*"moved"/);
  expectRefusal(() => world.once('move'), 'bad-argument', /listener/);
});

it('gives each listener and the caller an event of their own', () => {
  const world = new DescWorld('>@$.', { respawn: true, history: true });
  const maze = new MazeMaker({ width: 5, height: 3 });
  const heard = [];
  const spoil = (event) => {
    for (const part of Object.values(event))
      if (typeof part === 'object') Object.assign(part, { x: 99, 0: 99 });
    Object.assign(event, { spoiled: 99 });
  };
  for (const [source, names] of [
    [world, ['move', 'eat', 'square', 'undo', 'status']],
    [maze, ['square', 'path']],
  ]) {
    for (const name of names) {
      source.on(name, spoil);
      source.on(name, (event) => heard.push(event));
    }
  }
  const results = [world.step(), world.step(), world.undo(), maze.release(), maze.press(at(2, 1))];
  expect(heard).toHaveLength(10);
  expect(JSON.stringify([heard, results])).not.toContain('99');
});

it('takes many listeners, and keeps no event that it has delivered', () => {
  // Were the delivered events kept, they would not fit in this heap.
  const script = `
    import { DescWorld } from 'desc-sim';
    const world = new DescWorld('>@.#$');
    let heard = 0;
    const listeners = Array.from({ length: 60_000 }, () => () => heard++);
    for (const listener of listeners) world.once('move', listener);
    for (const listener of listeners.slice(20_000)) world.off('move', listener);
    world.on('move', ({ step }) => step < 600_000 && world.move(step % 2 ? 7 : 1));
    world.move(1);
    console.log(heard, world.steps);`;
  expect(runInHeap(64, script)).toBe('20000 600000');
});

it('leaves a function that is subscribed twice with one subscription when the other ends', () => {
  const world = new DescWorld('>@..$');
  const listener = vi.fn();
  world.once('move', listener);
  world.on('move', listener);
  world.step();
  world.step();
  world.off('move', listener);
  world.step();
  expect(listener).toHaveBeenCalledTimes(3);
});
