import {
  aStarSearch,
  breadthFirstSearch,
  depthFirstSearch,
  depthLimitedSearch,
  greedyBestFirstSearch,
  iterativeDeepeningSearch,
  uniformCostSearch,
} from 'desc-sim';
import { describe, expect, it } from 'vitest';
import { errorOf, expectRefusal } from '../support/helpers.js';
import { SEARCHES, SHORTEST_SEARCHES, traced } from '../support/searches.js';

const lettered = (links, goal, more) => ({
  starts: ['A'],
  isGoal: (state) => state === goal,
  successors: (state) => links[state] ?? '',
  key: (state) => state,
  ...more,
});
const order = ({ visits }) => visits.map(({ state }) => state).join('');

describe('on a drawn graph', () => {
  //     A → B → D
  //     ↓       ↓
  //     C ————→ E → A
  const links = { A: 'BC', B: 'D', C: 'E', D: 'E', E: 'A' };

  it.each([
    [breadthFirstSearch, 'ABCDE', 'ACE'],
    [depthFirstSearch, 'ABDE', 'ABDE'],
    [iterativeDeepeningSearch, 'A' + 'ABC' + 'ABDCE', 'ACE'],
  ])('%o visits %s, and finds %s', (search, visits, path) => {
    const result = traced(search, lettered(links, 'E'));
    expect([order(result), result.path.join('')]).toEqual([visits, path]);
  });

  it('reports the depth, what was added, and the limit', () => {
    expect(traced(iterativeDeepeningSearch, lettered(links, 'B')).visits).toStrictEqual([
      { state: 'A', depth: 0, added: [], limit: 0 },
      { state: 'A', depth: 0, added: ['B', 'C'], limit: 1 },
      { state: 'B', depth: 1, added: [], limit: 1 },
    ]);
    expect(traced(depthFirstSearch, lettered(links, 'B')).visits).toStrictEqual([
      { state: 'A', depth: 0, added: ['B', 'C'], limit: undefined },
      { state: 'B', depth: 1, added: [], limit: undefined },
    ]);
  });

  it('stops deepening after the first round that reaches nothing new', () => {
    const result = traced(iterativeDeepeningSearch, lettered(links, 'Z'));
    expect([result.outcome, order(result)]).toEqual([
      'impossible',
      'A' + 'ABC' + 'ABDCE' + 'ABDECE',
    ]);
  });

  it('stops the textbook form after the first round that cuts nothing off', () => {
    const result = traced(iterativeDeepeningSearch, lettered(links, 'Z'), { remember: 'path' });
    expect([result.outcome, order(result)]).toEqual([
      'impossible',
      'A' + 'ABC' + 'ABDCE' + 'ABDECE' + 'ABDECE',
    ]);
  });

  it.each(['states', 'path'])('tells a cutoff from a proof, remembering %s', (remember) => {
    const outcomes = (goal) =>
      [1, 2, 4, Infinity].map(
        (limit) => depthLimitedSearch(lettered(links, goal), limit, { remember }).outcome,
      );
    expect(outcomes('E')).toEqual(['gave-up', 'found', 'found', 'found']);
    expect(outcomes('Z')).toEqual(['gave-up', 'gave-up', 'impossible', 'impossible']);
  });

  it('measures g, h and the states held', () => {
    const problem = lettered(links, 'B', { cost: () => 2, estimate: (s) => (s === 'B' ? 0 : 1) });
    const { visits, ...result } = traced(breadthFirstSearch, problem, { measure: true });
    expect(result).toStrictEqual({
      outcome: 'found',
      path: ['A', 'B'],
      visited: 2,
      cost: 2,
      mostHeld: 3,
    });
    expect(visits[0]).toStrictEqual({
      state: 'A',
      depth: 0,
      added: ['B', 'C'],
      limit: undefined,
      cost: 0,
      estimate: 1,
      addedScores: [
        { cost: 2, estimate: 0 },
        { cost: 2, estimate: 1 },
      ],
      held: 3,
    });
  });

  it.each([
    [breadthFirstSearch, []],
    [depthFirstSearch, []],
    [iterativeDeepeningSearch, []],
    [uniformCostSearch, ['cost']],
    [greedyBestFirstSearch, ['estimate']],
    [aStarSearch, ['cost', 'estimate']],
  ])('%o asks only for %j, unless it measures', (search, names) => {
    const askedFor = (options) => {
      const asked = new Set();
      const spy = (name) => () => asked.add(name).size;
      search(lettered(links, 'E', { cost: spy('cost'), estimate: spy('estimate') }), options);
      return [...asked].sort();
    };
    expect([askedFor(), askedFor({ measure: true })]).toEqual([names, ['cost', 'estimate']]);
  });

  it('visits a state again when an inconsistent estimate hid the cheap way to it', () => {
    //     A —1→ B —1→ C —3→ D      B's estimate is 4, and the others' 0
    //      ╲————3————↗
    const problem = lettered({ A: 'BC', B: 'C', C: 'D' }, 'D', {
      cost: (from, to) => ({ AC: 3, CD: 3 })[from + to] ?? 1,
      estimate: (state) => (state === 'B' ? 4 : 0),
    });
    const result = traced(aStarSearch, problem);
    expect([order(result), result.path.join('')]).toEqual(['ACBCD', 'ABCD']);
  });
});

it('solves the 8-puzzle, as a class whose methods use `this`', () => {
  const apart = (a, b) =>
    Math.abs((a % 3) - (b % 3)) + Math.abs(Math.floor(a / 3) - Math.floor(b / 3));
  class Puzzle {
    goal = '12345678_';
    constructor(start) {
      this.starts = [start];
    }
    isGoal(tiles) {
      return tiles === this.goal;
    }
    *successors(tiles) {
      for (const [at, tile] of [...tiles].entries()) {
        if (apart(at, tiles.indexOf('_')) !== 1) continue;
        yield tiles.replace(tile, '*').replace('_', tile).replace('*', '_');
      }
    }
    key(tiles) {
      return tiles;
    }
    estimate(tiles) {
      const away = (tile) => apart(tiles.indexOf(tile), this.goal.indexOf(tile));
      return [...'12345678'].reduce((sum, tile) => sum + away(tile), 0);
    }
  }
  // One of the two hardest positions.
  expect(aStarSearch(new Puzzle('8672543_1')).path).toHaveLength(31 + 1);
  for (const search of SHORTEST_SEARCHES) {
    expect(search(new Puzzle('41372658_')).path).toHaveLength(8 + 1);
  }
});

describe('at the limits', () => {
  const counting = {
    starts: [0],
    isGoal: () => false,
    successors: (n) => [n + 1],
    key: (n) => n,
    estimate: () => 0,
  };

  it.each([breadthFirstSearch, depthFirstSearch, aStarSearch])('%o goes deep', (search) => {
    expect(search({ ...counting, isGoal: (n) => n === 30_000 }).path).toHaveLength(30_001);
  });

  it('goes deep within a limit, in either form', () => {
    const problem = { ...counting, isGoal: (n) => n === 30_000 };
    for (const remember of ['states', 'path']) {
      const { cost } = depthLimitedSearch(problem, Infinity, { remember, measure: true });
      expect(cost).toBe(30_000);
    }
  });

  it('solves a tree with ten branches while holding only a path and its siblings', () => {
    const tree = {
      ...counting,
      isGoal: (n) => n === 111_110,
      successors: (n) => Array.from({ length: 10 }, (_, branch) => 10 * n + branch + 1),
    };
    const result = iterativeDeepeningSearch(tree, { remember: 'path', measure: true });
    expect(result).toMatchObject({ cost: 5, visited: 123_456, mostHeld: 51 });
  });

  it('gives up on an endless space after a million visits', () => {
    expect(iterativeDeepeningSearch(counting)).toEqual({ outcome: 'gave-up', visited: 1_000_000 });
  });

  it('gives up before memory runs out, whatever the budget', () => {
    // Each key counts as 2¹⁸ + 1 states, so 12 of them pass the limit.
    const padding = '.'.repeat(2 ** 22 - 2);
    const heavy = { ...counting, key: (n) => `${n + 10}${padding}` };
    const result = breadthFirstSearch(heavy, { budget: Infinity });
    expect(result).toEqual({ outcome: 'gave-up', visited: 12 });
    // Iterative deepening counts each round by itself.
    expect(iterativeDeepeningSearch({ ...heavy, isGoal: (n) => n === 5 }).outcome).toBe('found');
  });

  it('counts only what the textbook form still holds', () => {
    // Each key counts as 2¹⁶ + 1 states, so 46 of them pass the limit.
    const padding = '.'.repeat(2 ** 20 - 3);
    const heavy = { ...counting, key: (n) => `${n + 100}${padding}` };
    const tree = { ...heavy, isGoal: (n) => n === 62, successors: (n) => [2 * n + 1, 2 * n + 2] };
    const outcome = (problem, limit, remember) =>
      depthLimitedSearch(problem, limit, { remember }).outcome;
    expect([outcome(tree, 5, 'path'), outcome(tree, 5, 'states')]).toEqual(['found', 'gave-up']);
    expect(depthLimitedSearch(heavy, Infinity, { remember: 'path' }).visited).toBe(46);
  });

  it('refuses a wrong limit, or a wrong thing to remember', () => {
    for (const limit of [undefined, -1, 1.5, '2']) {
      expectRefusal(() => depthLimitedSearch(counting, limit), 'bad-argument', /limit/);
    }
    const options = { remember: 'all' };
    expectRefusal(() => depthLimitedSearch(counting, 1, options), 'bad-argument', /"path"/);
    expectRefusal(() => iterativeDeepeningSearch(counting, options), 'bad-argument', /"path"/);
  });

  it('refuses successors that never end', () => {
    function* successors() {
      for (;;) yield 1;
    }
    const key = () => 'long'.repeat(1000);
    expectRefusal(
      () => depthFirstSearch({ ...counting, successors, key }),
      'too-large',
      /successors/,
    );
    const starts = Array(5000).fill(0);
    expectRefusal(() => depthFirstSearch({ ...counting, starts, key }), 'too-large', /starts/);
  });

  it.each([
    [{ starts: 0 }, /problem.starts must be an array/],
    [{ key: undefined }, /problem.key must be a function/],
    [{ cost: 1 }, /problem.cost must be a function/],
    [{ key: (n) => [n] }, /problem.key must be a string or a number, but is an array/],
    [{ key: () => Number.NaN }, /problem.key/],
    [{ successors: () => undefined }, /problem.successors must be an array or other iterable/],
    [{ cost: () => -1 }, /problem.cost/],
    [{ cost: () => Number.NaN }, /problem.cost/],
    [{ cost: () => Infinity }, /problem.cost/],
    [{ estimate: () => -1 }, /problem.estimate/],
    [{ estimate: () => Number.NaN }, /problem.estimate/],
    [{ estimate: () => '1' }, /problem.estimate/],
  ])('refuses a problem with %o', (change, words) => {
    expectRefusal(() => aStarSearch({ ...counting, ...change }), 'bad-argument', words);
  });

  it.each(SEARCHES)('%o checks its arguments, and passes on what a callback throws', (search) => {
    expectRefusal(() => search(), 'bad-argument', /problem/);
    expectRefusal(() => search(counting, { budget: -1 }), 'bad-argument', /budget/);
    expectRefusal(() => search(counting, { onVisit: [] }), 'bad-argument', /onVisit/);
    expectRefusal(() => search(counting, { measure: 1 }), 'bad-argument', /measure/);
    const error = new Error('Enough');
    const onVisit = () => {
      throw error;
    };
    expect(errorOf(() => search(counting, { onVisit }))).toBe(error);
  });
});
