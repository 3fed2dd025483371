// What users have stored, and what seeds give, must hold in every release.
import { DescWorld, formatLevel, parseLevel, randomLevel, Square } from 'desc-sim';
import { expect, it } from 'vitest';
import { at, fixture, movesOf, spell } from './support/helpers.js';
import { key } from './support/model.js';

/** A snapshot that is saved again holds all that it did, in today's format. */
const expectSame = (again, saved) => expect(again).toEqual({ ...saved, format: 3 });

it('opens a format 1 snapshot, with its plan under way and its draws to come', () => {
  const { snapshot, board, plan, greedyEnd } = JSON.parse(fixture('frozen/snapshot-1.json'));
  const world = DescWorld.fromSnapshot(snapshot);
  expect([`${world}`, world.steps, world.eaten]).toEqual([
    board.join('\n'),
    snapshot.steps,
    snapshot.eaten,
  ]);
  expectSame(world.snapshot(), snapshot);
  expect(spell(movesOf(world, { maxSteps: plan.length }))).toBe(plan);
  const rest = world.clone({ policy: 'greedy' });
  rest.run();
  expect(`${rest}`).toBe(greedyEnd.join('\n'));
});

it('opens a format 2 snapshot, with its loop', () => {
  const { snapshot, board, plan } = JSON.parse(fixture('frozen/snapshot-2.json'));
  const world = DescWorld.fromSnapshot(snapshot);
  expect([snapshot.format, `${world}`]).toEqual([2, board.join('\n')]);
  expectSame(world.snapshot(), snapshot);
  expect(spell(movesOf(world, { maxSteps: plan.length }))).toBe(plan);
});

it('opens a format 3 snapshot, with the plan that it had shown', () => {
  const { snapshot, board } = JSON.parse(fixture('frozen/snapshot-3.json'));
  const world = DescWorld.fromSnapshot(snapshot);
  expect([snapshot.format, snapshot.planShown, `${world}`]).toEqual([3, true, board.join('\n')]);
  expectSame(world.snapshot(), snapshot);
});

it('gives a loop to a planner that format 1 saved without one, once its saved plan is done', () => {
  const { snapshot, plan } = JSON.parse(fixture('frozen/snapshot-1-planner.json'));
  const world = DescWorld.fromSnapshot(snapshot);
  expect(snapshot.format).toBe(1);
  expectSame(world.snapshot(), snapshot);
  expect(spell(movesOf(world, { maxSteps: plan.length }))).toBe(plan);
  world.step();
  expect(world.snapshot()).toHaveProperty('loop');
});

it('goes on with a game that the planner of 0.4.0 had half filled, with no loop', () => {
  const { snapshot, board } = JSON.parse(fixture('frozen/snapshot-1-mid-fill.json'));
  const world = DescWorld.fromSnapshot(snapshot);
  expect(`${world}`).toBe(board.join('\n'));
  expectSame(world.snapshot(), snapshot);
  world.run();
  expect(world.desc.length).toBeGreaterThanOrEqual(0.95 * 14 * 12);
});

it('reads and writes native text', () => {
  const text = fixture('frozen/native.txt');
  const { grid, ...rest } = parseLevel(text);
  expect(`${grid}`).toBe('....#$\n#.....');
  expect(rest).toEqual({
    body: [at(3, 1), at(2, 1), at(2, 0), at(3, 0)],
    start: at(0, 0),
    finish: at(5, 1),
  });
  expect(formatLevel(text)).toBe(text);
});

it.each(JSON.parse(fixture('frozen/draws.json')))(
  'draws as ever from seed $seed',
  ({ seed, ...expected }) => {
    const world = new DescWorld('>@....#..\n.#....#..\n......#..\n......#..', {
      policy: 'greedy',
      respawn: true,
      seed,
    });
    const draws = world.grid.pointsOf(Square.Spam);
    world.on('square', (event) => draws.push(event.at));
    while (draws.length < 8 && world.status === 'running') world.step();
    const level = (walls, spam) =>
      formatLevel(randomLevel({ width: 11, height: 5, seed, walls, spam })).replaceAll('\n', ' ');
    expect({
      world: draws.map(key).join(' '),
      scattered: level(0.25, 6),
      opened: level(0.9, 12),
      maze: level('maze', 3),
    }).toEqual(expected);
  },
);
