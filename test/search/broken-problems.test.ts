// A slip in a problem's functions must not end as a proof that there is no path, or as a long one.
import {
  aStarSearch,
  breadthFirstSearch,
  DescWorld,
  findPath,
  Grid,
  greedyBestFirstSearch,
  pathProblem,
  repositionProblem,
  uniformCostSearch,
} from 'desc-sim';
import { describe, expect, it } from 'vitest';
import { at, expectRefusal } from '../support/helpers.js';
import { SEARCHES } from '../support/searches.js';

const grid = new Grid(4, 4);
const across = () => pathProblem(grid, at(0, 0), at(3, 3));

describe.each(SEARCHES)('%o', (search) => {
  it.each([
    ['no return', () => {}, /is undefined/],
    ['async', async () => false, /is a promise/],
  ])('refuses a goal test with %s', (_, isGoal, words) => {
    expectRefusal(() => search({ ...across(), isGoal }), 'bad-argument', words);
    expectRefusal(() => search(pathProblem(grid, at(0, 0), isGoal)), 'bad-argument', words);
    expectRefusal(() => findPath(grid, at(0, 0), isGoal), 'bad-argument', words);
  });

  it.each([
    ['String', String],
    ['the wrong names', ({ row, column }) => `${row},${column}`],
    ['the text of each part', (point) => [point, 1].join()],
  ])('refuses a key made with %s', (_, key) => {
    expectRefusal(() => search({ ...across(), key }), 'bad-argument', /problem.key/);
  });

  it('refuses a cost that cannot see where the step ends', () => {
    const problem = { ...across(), cost: ({ x }) => 1 + x };
    expectRefusal(() => search(problem), 'bad-argument', /cost: \(from, to\)/);
  });

  it('shares no start with the problem', () => {
    const stuck = new DescWorld('###$######\n>>>>>>@...\n#########.');
    for (const problem of [across(), repositionProblem(stuck.grid, stuck.desc)]) {
      const first = search(problem);
      const expected = structuredClone(first);
      for (const point of first.path.flat()) point.x++;
      expect(search(problem)).toEqual(expected);
    }
  });
});

it('takes String as the key of numbers and of lists', () => {
  const isGoal = (state) => state[0] === 3;
  const problem = { starts: [[0]], isGoal, successors: ([n]) => [[n + 1]], key: String };
  expect(breadthFirstSearch(problem).path).toEqual([[0], [1], [2], [3]]);
});

it.each([aStarSearch, greedyBestFirstSearch])('%o needs an estimate', (search) => {
  const { estimate: heuristic, ...rest } = across();
  for (const problem of [
    rest,
    { ...rest, heuristic },
    { ...across(), heuristic },
    { ...across(), h: heuristic },
  ]) {
    expectRefusal(() => search(problem), 'bad-argument', /Name the heuristic estimate/);
  }
});

it.each([aStarSearch, uniformCostSearch])('%o refuses costs under another name', (search) => {
  const stepCost = () => 5;
  const inherited = Object.assign(Object.create({ stepCost }), across());
  for (const problem of [{ ...across(), stepCost }, inherited]) {
    expectRefusal(() => search(problem), 'bad-argument', /Rename stepCost to cost/);
  }
  expect(search({ ...across(), stepCost, cost: stepCost }, { measure: true }).cost).toBe(30);
  expect(search({ ...across(), maxCost: 9 }, { measure: true }).cost).toBe(6);
});

describe("with pathProblem's estimate", () => {
  const cheap = { ...across(), cost: () => 0.5 };
  const diagonal = {
    ...across(),
    successors: ({ x, y }) => [at(x + 1, y), at(x + 1, y + 1)].filter((to) => grid.contains(to)),
  };

  it.each([
    ['cheap', cheap, 3],
    ['diagonal', diagonal, 3],
  ])('A* refuses a %s step, and takes it with an estimate that fits', (_, problem, least) => {
    expectRefusal(() => aStarSearch(problem), 'bad-argument', /estimate of your own/);
    const estimate = (state) => problem.estimate(state) / 2;
    const costs = [aStarSearch, uniformCostSearch].map(
      (search) => search({ ...problem, estimate }, { measure: true }).cost,
    );
    expect(costs).toEqual([least, least]);
  });

  it('A* takes dearer steps, and a diagonal that costs as much as two', () => {
    const cost = (from, to) => (from.y === to.y ? 1.1 : 2);
    expect(aStarSearch({ ...diagonal, cost }, { measure: true }).cost).toBe(6);
  });
});

it.each([10, 999])('refuses a cheap road that A* would not come near, on a side of %i', (side) => {
  const problem = pathProblem(new Grid(side, side), at(0, 0), at(9, 0));
  for (const isRoad of [({ y }) => y === 2, ({ x }) => x === side - 1]) {
    const cost = (_, to) => (isRoad(to) ? 0.25 : 1);
    expectRefusal(() => aStarSearch({ ...problem, cost }), 'bad-argument', /never too high/);
  }
  expect(aStarSearch({ ...problem, cost: (_, to) => 1 + to.y }).path).toHaveLength(10);
});

it.each(['blocked', 'allowDiagonal', 'neighbors'])('refuses %s beside a pathProblem', (key) => {
  expectRefusal(
    () => aStarSearch({ ...across(), [key]: [] }),
    'bad-argument',
    /its own successors/,
  );
});
