import assert from 'node:assert';
import { format } from '@vitest/pretty-format';
import { processError } from '@vitest/utils/error';
import * as library from 'desc-sim';
import { describe, expect, it } from 'vitest';
import { at, errorOf, movesOf, throughJson } from './support/helpers.js';

const { Deque, Desc, DescWorld, DLDeque, Grid, MazeMaker, parseLevel } = library;

const after = (object, change) => {
  change(object);
  return object;
};
const world = (options) => new DescWorld('>@..$\n.....', options);
const maze = () => new MazeMaker({ width: 6, height: 5 });
const chain = [at(1, 0), at(0, 0)];
const deques = (Kind) => [
  () => new Kind(),
  () => new Kind([undefined]),
  () => new Kind([1, 2]),
  () => new Kind([2, 1]),
  () => new Kind([{ deep: 1 }]),
  () => new Kind([{ deep: 2 }]),
  () => new Kind([new Grid(1, 1)]),
  () => new Kind([new Grid(2, 1)]),
];

/** For each kind of object, ways to make ones that all differ. */
const KINDS = {
  Deque: deques(Deque),
  DLDeque: deques(DLDeque),
  Desc: [() => new Desc(chain), () => new Desc(chain, 'back'), () => new Desc(chain.toReversed())],
  "world's desc": [
    () => world().desc,
    () => new DescWorld({ ...world().toLevel(), dominant: 'back' }).desc,
    () => new DescWorld('@<').desc,
  ],
  Grid: [() => new Grid(2, 1), () => new Grid(1, 2), () => Grid.fromRows([[0, 2]])],
  'view of a grid': [() => world().grid, () => new DescWorld('>@').grid, () => maze().grid],
  level: ['S.F', 'S#F', 'F.S'].map((text) => () => parseLevel(text)),
  MazeMaker: [
    maze,
    () => new MazeMaker(),
    () => after(maze(), (made) => made.release()),
    () => after(maze(), (made) => made.press(at(0, 0))),
    () => after(maze(), (made) => made.press(at(2, 2))),
    () => after(maze(), (made) => made.press(at(3, 2))),
    () => MazeMaker.fromLevel({ ...maze().toLevel(), finish: at(1, 1) }),
  ],
  DescWorld: [
    world,
    () => new DescWorld('$#>@'),
    () => after(new DescWorld('$#>@.'), (made) => made.step()),
    () => new DescWorld('$#>@.'),
    () => new DescWorld({ ...world().toLevel(), dominant: 'back' }),
    () => after(world(), (made) => [1, 7].map((move) => made.move(move))),
    // These two differ only in what they have eaten.
    () => after(new DescWorld('.>@$.'), (made) => made.move(1)),
    () => after(new DescWorld('>>@..'), (made) => made.move(1)),
    () => world({ policy: 'greedy' }),
    () => world({ policy: () => undefined }),
    () => world({ budget: 5 }),
    () => world({ respawn: true }),
    () => world({ respawn: true, seed: 1 }),
  ],
};

const COMPARISONS = {
  toEqual: (a, b) => expect(a).toEqual(b),
  toStrictEqual: (a, b) => expect(a).toStrictEqual(b),
  'assert.deepStrictEqual': assert.deepStrictEqual,
  'assert.deepEqual': assert.deepEqual,
};

it('tries every class that holds data', () => {
  const classes = Object.entries(library).flatMap(([name, value]) =>
    /^class/.test(value) ? name : [],
  );
  expect(classes.filter((name) => !(name in KINDS))).toEqual(['DescError']);
});

describe.each(Object.entries(KINDS))('a %s', (_, makers) => {
  it.each(Object.entries(COMPARISONS))('is compared by its contents in %s', (_name, compare) => {
    const verdicts = makers.map((a) => makers.map((b) => errorOf(() => compare(a(), b()))?.name));
    expect(verdicts).toEqual(
      makers.map((a) => makers.map((b) => (a === b ? undefined : 'AssertionError'))),
    );
  });
});

it('ignores how the contents came about', () => {
  const played = world({ policy: 'planner' });
  const replayed = world({ policy: 'planner' });
  for (const move of movesOf(played, { maxSteps: 1 })) replayed.move(move);
  const pairs = [
    [played, replayed],
    [played, played.clone()],
    [played, DescWorld.fromSnapshot(throughJson(played.snapshot()))],
    [world(), after(world(), (made) => [made.hash(), made.on('eat', () => {})])],
    [world(), after(world({ history: true }), (made) => [made.step(), made.undo()])],
    [world(), world({ seed: 1 })],
    [world().grid, new DescWorld('....$\n>@...').grid],
    [new Deque([1, 2]), after(new Deque([2, 3]), (made) => [made.unshift(1), made.pop()])],
  ];
  for (const [a, b] of pairs) for (const compare of Object.values(COMPARISONS)) compare(a, b);
});

it('finds a view equal to a Grid of the same squares, unless classes count', () => {
  const { grid } = world();
  expect(grid).toEqual(grid.clone());
  expect(grid).not.toStrictEqual(grid.clone());
});

it('compares deques that hold themselves', () => {
  const ring = (value) => after(new Deque([value]), (deque) => deque.push(deque));
  assert.deepStrictEqual(ring(1), ring(1));
  assert.notDeepStrictEqual(ring(1), ring(2));
});

it.each(Object.keys(KINDS).filter((kind) => kind !== 'level'))(
  'lets nothing change a %s through its contents',
  (kind) => {
    const wreck = (data) => {
      if (typeof data !== 'object') return;
      for (const key of Object.keys(data)) {
        wreck(data[key]);
        data[key] = 9;
      }
    };
    const make = KINDS[kind].at(kind.endsWith('Deque') ? 2 : -1);
    const object = make();
    const [key] = Object.keys(object);
    wreck(object[key]);
    expect(Reflect.set(object, key, 9)).toBe(false);
    assert.deepStrictEqual(object, make());
  },
);

it('writes plain data as JSON', () => {
  const objects = [world(), maze(), new Grid(2, 1), new Deque([1]), new Desc(chain)];
  const mazeLevel = { grid: `${maze().grid}`, start: at(1, 1), finish: at(4, 3) };
  expect(throughJson(objects)).toEqual([world().snapshot(), mazeLevel, '..', [1], chain]);
});

it.each([
  ['worlds', new DescWorld('>@.#$'), new DescWorld('$#.>@'), ['>@.#$', '$#.>@']],
  ['mazes', MazeMaker.fromLevel('S#.F'), MazeMaker.fromLevel('S.#F'), ['.#..', '..#.']],
])('shows both boards where two %s differ', (_, a, b, boards) => {
  const { diff } = processError(errorOf(() => expect(a).toEqual(b)));
  for (const board of boards) expect(diff).toContain(board);
});

it.each(Object.keys(KINDS))("keeps a %s's contents out of snapshot files", (kind) => {
  expect(format(KINDS[kind][0]())).not.toMatch(/Symbol|contents/);
});

it.each(Object.entries(KINDS))('tells one %s from another by its JSON', (kind, makers) => {
  // A maze's JSON is its level, which a stroke that changed no square leaves as it was.
  // A DESC's is the list of its cells, as a level's `body` is.
  const compared = makers.slice({ MazeMaker: 3, Desc: 1, "world's desc": 1 }[kind]);
  const texts = compared.map((make) => JSON.stringify(make()));
  expect(compared.map((make) => JSON.stringify(make()))).toEqual(texts);
  expect(new Set(texts).size).toBe(compared.length);
});

it.each(Object.keys(KINDS))('says what to send in place of a structured clone of a %s', (kind) => {
  expect(() => structuredClone(KINDS[kind][0]())).toThrow(/JSON\.stringify/);
});
