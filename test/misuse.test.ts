import * as library from 'desc-sim';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { at, boardOf, errorOf, expectRefusal, movesOf } from './support/helpers.js';
import { squareAt, textOf } from './support/model.js';

const { Deque, Desc, DescError, DescWorld, DLDeque, Grid, MazeMaker, MOVES, SAMPLE_LEVELS } =
  library;
const LEVEL = '>>@.$\n.#...\n$...$';

const oddities = fc.constantFrom(
  ...[
    undefined,
    null,
    true,
    -1,
    -0,
    0,
    1,
    2,
    3,
    0.5,
    2 ** 31,
    1e300,
    Number.NaN,
    Infinity,
    5n,
    Symbol('odd'),
  ],
  ...['', '1', 'up', 'front', 'move', 'maze', 'planner', '__proto__', LEVEL],
  ...[
    {},
    [],
    [[]],
    new Array(3),
    Object.create(null),
    new Map(),
    new Set([at(1, 1)]),
    new Date(0),
    new Uint8Array(8),
    new Int32Array(15),
  ],
  ...[
    at(1, 1),
    at(3, 0),
    at(-1, 0),
    at(0.5, 0),
    at('1', 1),
    [at(1, 0), at(0, 0)],
    [at(0, 0), at(0, 0)],
    MOVES[1],
  ],
  ...[
    () => {},
    () => 'up',
    { length: 2 },
    { toLevel: () => 1 },
    { toBytes: () => [9], width: 1, height: 1 },
  ],
);
const madeRightly = fc
  .constantFrom(
    () => new DescWorld(LEVEL).grid,
    () => new DescWorld(LEVEL).desc,
    () => new DescWorld(LEVEL),
    () => new DescWorld(LEVEL).snapshot(),
  )
  .map((make) => make());
const FIELDS =
  'x y head direction grid body dominant start finish policy budget respawn seed maxSteps blocked legend path distances squareSize title width height walls spam format history closest loops visits labels moves stepsPerSecond onVisit reposition starts key successors estimate cost into maxDistance lines columns separator measure remember terrain onProgress';
const records = fc.dictionary(
  fc.constantFrom(...FIELDS.split(' ')),
  fc.oneof(oddities, madeRightly),
  { maxKeys: 5 },
);
const anyValue = fc.oneof(
  { weight: 3, arbitrary: oddities },
  madeRightly,
  records,
  fc.array(oddities, { maxLength: 3 }),
);

function expectAnswerOrRefusal(call) {
  const error = errorOf(call);
  if (error !== undefined && !(error instanceof DescError)) throw error;
  return error;
}

/** A right call of each function, which the test then spoils. */
const world = new DescWorld(LEVEL);
const problem = { ...library.pathProblem(world.grid, at(0, 0), at(4, 2)) };
const RIGHT_CALLS = {
  breadthFirstSearch: [problem, {}],
  depthFirstSearch: [problem, {}],
  iterativeDeepeningSearch: [problem, {}],
  aStarSearch: [problem, {}],
  uniformCostSearch: [problem, {}],
  greedyBestFirstSearch: [problem, {}],
  depthLimitedSearch: [problem, 3, {}],
  pathProblem: [world.grid, at(0, 0), at(4, 2), {}],
  repositionProblem: [world.grid, world.desc],
  animateSearch: [{ grid: world.grid }, [{ state: at(0, 0), depth: 0, added: [] }], {}],
  animateGame: [world, {}],
  randomMaze: [{ width: 5, height: 5 }],
  actionOf: [MOVES[0]],
  formatMoves: [MOVES],
  parseMoves: ['Rd'],
  neighbor: [at(0, 0), 'up'],
  findPath: [world.grid, at(0, 0), at(4, 2), {}],
  distanceMap: [world.grid, at(0, 0), {}],
  findSpamPath: [world.grid, world.desc],
  bestMoves: [world.grid, world.desc, {}],
  solveLevel: [LEVEL, {}],
  findReposition: [world.grid, world.desc, {}],
  parseLevel: [LEVEL, {}],
  inspectLevel: [LEVEL, {}],
  formatLevel: [{ grid: world.grid }],
  renderSvg: [{ grid: world.grid }, {}],
  randomLevel: [{ width: 3, height: 3 }],
  DescError: ['bad-level', 'words'],
  Deque: [[]],
  DLDeque: [[]],
  Desc: [world.desc, 'front'],
  Grid: [2, 2],
  'Grid.fromRows': [[[0]], (tile) => tile],
  'Grid.fromBytes': [1, 1, [0]],
  DescWorld: [{ grid: world.grid }, {}],
  'DescWorld.fromSnapshot': [world.snapshot(), {}],
  MazeMaker: [{}],
  'MazeMaker.fromLevel': [{ grid: world.grid }],
};
const functionNames = Object.entries(library)
  .filter(([, value]) => typeof value === 'function')
  .flatMap(([name, value]) => [
    name,
    ...Object.getOwnPropertyNames(value)
      .filter((key) => key.startsWith('from'))
      .map((key) => `${name}.${key}`),
  ]);

function callerOf(name) {
  const target = name.split('.').reduce((owner, key) => owner[key], library);
  return (args) => (/^[A-Z]\w+$/.test(name) ? new target(...args) : target(...args));
}

const TAKE_ONLY_OPTIONS = ['randomLevel', 'randomMaze'];

it.each(functionNames)('%s refuses an option that it does not have', (name) => {
  const right = RIGHT_CALLS[name];
  const last = right.at(-1);
  const endsInOptions = JSON.stringify(last) === '{}' || TAKE_ONLY_OPTIONS.includes(name);
  const wrong = endsInOptions
    ? right.with(-1, { ...last, turbo: true })
    : [...right, { turbo: true }];
  const words = endsInOptions ? /"turbo" is not an option here.* one of: \w/ : /takes/;
  expectRefusal(() => callerOf(name)(wrong), 'bad-argument', words);
});

it.each(functionNames)('%s answers or refuses whatever it is given', (name) => {
  const call = callerOf(name);
  call(RIGHT_CALLS[name]);
  fc.assert(
    fc.property(
      fc.nat(RIGHT_CALLS[name].length - 1),
      anyValue,
      records,
      fc.boolean(),
      (place, value, fields, merges) => {
        const right = RIGHT_CALLS[name];
        const spoiled =
          merges && right[place].constructor === Object ? { ...right[place], ...fields } : value;
        expectAnswerOrRefusal(() => call(right.with(place, spoiled)));
      },
    ),
  );
  expect(`${world}`).toBe(LEVEL);
});

function methodsOf(object) {
  const prototype = Object.getPrototypeOf(object);
  if (prototype === Object.prototype) return [];
  const own = Object.entries(Object.getOwnPropertyDescriptors(prototype))
    .filter(([name, { value }]) => typeof value === 'function' && name !== 'constructor')
    .map(([name]) => name);
  return [...own, ...methodsOf(prototype)];
}

const isSound = {
  deque: (deque) => deque.toArray().length === deque.length,
  grid: (grid) =>
    `${library.parseLevel(`${grid}`).grid}` === `${grid}` &&
    grid.pointsOf(1).length === grid.count(1),
  desc: (desc) =>
    desc
      .toArray()
      .every(
        ({ x, y }, index, cells) =>
          !index || Math.abs(x - cells[index - 1].x) + Math.abs(y - cells[index - 1].y) === 1,
      ),
  maze: (maze) => `${maze.release()}` === `${MazeMaker.fromLevel(`${maze}`).path}`,
  world(played) {
    const board = boardOf(played);
    const isClear = board.body.every((cell) => squareAt(board.rows, cell) === '.');
    return isClear && `${played}` === textOf(board) && played.run().status !== 'running';
  },
};

it.each([
  ['Deque', () => new Deque([1, 2]), isSound.deque],
  ['DLDeque', () => new DLDeque([1, 2]), isSound.deque],
  ['Grid', () => new Grid(4, 3), isSound.grid],
  ['Desc', () => new Desc(world.desc), isSound.desc],
  ['MazeMaker', () => new MazeMaker({ width: 6, height: 5 }), isSound.maze],
  ['DescWorld', () => new DescWorld(LEVEL), isSound.world],
  ['DescWorld with history', () => new DescWorld(LEVEL, { history: true }), isSound.world],
])('a %s is unchanged by a refused call, and works after any', (_, make, check) => {
  const methods = fc.constantFrom(...methodsOf(make()));
  const stateOf = (object) => object.snapshot?.() ?? object.toArray?.() ?? `${object}`;
  fc.assert(
    fc.property(fc.array(fc.tuple(methods, fc.array(anyValue, { maxLength: 2 }))), (calls) => {
      const object = make();
      for (const [name, args] of calls) {
        const before = stateOf(object);
        if (expectAnswerOrRefusal(() => object[name](...args)))
          expect(stateOf(object)).toEqual(before);
      }
      expect(check(object)).toBe(true);
    }),
  );
});

const played = () => new DescWorld(LEVEL, { history: true });
const ends = [at(0, 0), at(4, 2)];
it.each([
  ['a misspelt option', () => new DescWorld(LEVEL, { respwan: true }), /"respwan".*respawn/],
  [
    'an option inside the level',
    () => new DescWorld({ grid: world.grid, respawn: true }),
    /options/,
  ],
  ['a policy for a run', () => played().run({ policy: 'planner' }), /"policy".*maxSteps/],
  ['a misspelt option of a clone', () => played().clone({ sed: 1 }), /"sed".*seed/],
  [
    'diagonal steps',
    () => library.findPath(world.grid, ...ends, { allowDiagonal: true }),
    /blocked/,
  ],
  ['a DESC as options', () => library.findPath(world.grid, ...ends, world.desc), /blocked/],
  ['a level as a size', () => new MazeMaker(library.parseLevel('S.F')), /fromLevel/],
  ['an action for a step', () => played().step(7), /move\(action\)/],
  ['action 0 for a step', () => played().step(0), /move\(action\)/],
  ['a count for undo', () => played().undo(3), /once for each/],
  ['a head and a direction as numbers', () => played().move(1, 2), /{ head, direction }/],
  ['a second square for an edit', () => played().addWall(...ends), /once for each square/],
  ['a second kind of square', () => world.grid.count(1, 2), /once for each kind/],
  ['options for a snapshot', () => played().snapshot({ history: true }), /fromSnapshot/],
  ['a seed after the options', () => library.randomMaze({}, 7), /seed is an option/],
  ['a misnamed body', () => library.solveLevel({ grid: world.grid, snake: world.desc }), /"snake"/],
])('does not ignore %s', (_, call, remedy) => {
  expectRefusal(call, 'bad-argument', remedy);
});

it('takes the desc beside a grid as the body', () => {
  const moved = new DescWorld('$.>>@..');
  moved.move({ head: 'back', direction: 'left' });
  const { grid, desc } = moved;
  expect(new DescWorld({ grid, desc }).desc).toEqual(desc);
  expect(library.formatMoves(library.solveLevel({ grid, desc }).moves)).toBe('l');
});

it('lets one object serve all the searches, and one all the pictures', () => {
  const forSearches = { budget: 99, measure: true, remember: 'path', onVisit() {} };
  const forPictures = { title: 'All', squareSize: 9, stepsPerSecond: 2, path: [], maxSteps: 1 };
  for (const name of functionNames.filter((name) => /Search$|^animate|Svg$/.test(name))) {
    const options = /^animate|Svg$/.test(name) ? forPictures : forSearches;
    expect(callerOf(name)(RIGHT_CALLS[name].with(-1, options))).toBeTruthy();
  }
});

it('lets a call of one argument be handed to map', () => {
  expect(['R', 'l'].map(library.parseMoves).map(library.formatMoves)).toEqual(['R', 'l']);
  expect([[0, 1, 7], Uint8Array.of(4)].map(library.formatMoves)).toEqual(['URl', 'u']);
  const moved = played();
  [1, 1].forEach(moved.move, moved);
  expect(moved.steps).toBe(2);
  expect(MOVES.map(library.actionOf)).toEqual([0, 1, 2, 3, 4, 5, 6, 7]);
  expect([[[0, 1]]].map(Grid.fromRows).map(library.formatLevel)).toEqual(['.#']);
});

const saved = JSON.stringify(new DescWorld(LEVEL));
it.each([
  ['a saved world as a level', () => new DescWorld(saved), /fromSnapshot/],
  ['the bytes of a saved world', () => DescWorld.fromSnapshot(Buffer.from(saved)), /JSON as text/],
  ['a size as a level', () => new DescWorld({ width: 4, height: 3 }), /new Grid\(width/],
  ['tiles as a size', () => new Grid([[0, 1]]), /Grid\.fromRows/],
  ['a row and a column', () => world.grid.get({ row: 0, col: 0 }), /{ x: 0, y: 0 }/],
  ['a cost for a grid', () => library.pathProblem(world.grid, ...ends, { cost() {} }), /cost: \(/],
  ['a cost for a search', () => library.aStarSearch(problem, { cost() {} }), /cost: \(/],
  ['a backward arrow', () => new DescWorld('@>..$'), /as in ">>@"/],
  ['a body among spaces', () => new DescWorld('######\n#>@ $#\n######'), /found " ".*parseLevel/],
  ['a legend for a world', () => new DescWorld('103', { legend: { 3: 'start' } }), /parseLevel/],
  ['an action as text', () => new DescWorld(LEVEL).move('1'), /from 0 to 7/],
  ['a direction with no head', () => new DescWorld(LEVEL).move({ direction: 'up' }), /no head/],
])('names the cause for %s', (_, call, cause) => {
  expect(call).toThrow(cause);
});

/**
 * Writes to everything that can be reached from the value, and calls every method that might write.
 */
function vandalize(value, seen = new Set()) {
  if (typeof value !== 'object' || value === null || seen.has(value)) return;
  seen.add(value);
  const parts = [
    ...Object.values(value),
    value.front,
    value.back,
    ...(value.toArray?.() ?? []),
    ...(value[Symbol.iterator] ? value : []),
  ];
  for (const part of parts) vandalize(part, seen);
  for (const key of [...Object.keys(value), 'width', 'length']) Reflect.set(value, key, 1);
  for (const prototype of [Grid.prototype, Desc.prototype, DLDeque.prototype]) {
    for (const name of ['set', 'pop', 'reverse'])
      errorOf(() => prototype[name].call(value, at(4, 4), 1));
  }
}

it('cannot be corrupted through anything that a world was given or hands out', () => {
  const newOptions = () => ({ policy: 'reposition', respawn: true, seed: 3 });
  const expected = movesOf(new DescWorld(SAMPLE_LEVELS.greedyTrap, newOptions()), { maxSteps: 80 });
  const given = [library.parseLevel(SAMPLE_LEVELS.greedyTrap), newOptions()];
  const first = new DescWorld(...given);
  vandalize(given);
  const snapshot = first.snapshot();
  const target = DescWorld.fromSnapshot(snapshot);
  vandalize(snapshot);

  const made = [];
  target.on('move', (event) => made.push(structuredClone(event)));
  for (const name of ['move', 'eat', 'square', 'status'])
    target.on(name, (event) => vandalize(event));
  while (made.length < expected.length) {
    const { grid, desc } = target;
    vandalize([
      grid,
      desc,
      grid.clone(),
      grid.pointsOf(2),
      target.plan(),
      target.toLevel(),
      target.legalMoves(),
      target.snapshot(),
    ]);
    vandalize([grid.toBytes(), target.observe(), target.actionMask(), target.step(), MOVES]);
  }
  expect(made).toEqual(expected);
});
