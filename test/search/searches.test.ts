import {
  aStarSearch,
  breadthFirstSearch,
  depthFirstSearch,
  iterativeDeepeningSearch,
} from 'desc-sim';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { dice } from '../support/arbitraries.js';
import {
  deepeningOrder,
  depthFirstOrder,
  leastToGoal,
  leastWeights,
} from '../support/graph-model.js';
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

const graphs = dice.map((newDie) => {
  const roll = newDie();
  const below = (count) => Math.floor(roll() * count);
  const size = 1 + below(14);
  const some = (count) => Array.from({ length: count }, () => below(size));
  const edges = Array.from({ length: size }, () => {
    const costs = Array.from({ length: size }, () => below(12) / 2);
    return some(below(5)).map((to) => [to, costs[to]]);
  });
  const goals = some(below(3));
  // Any share of the true cost left is admissible, and seldom consistent.
  const estimates = edges.map((_, state) => {
    const left = leastToGoal({ edges, starts: [state], goals }, (cost) => cost);
    return left === Infinity ? [0, 3, Infinity][below(3)] : (left * below(3)) / 2;
  });
  return { edges, starts: some([0, 1, 1, 1, 2, 3][below(6)]), goals, estimates };
});

const problemOf = ({ edges, starts, goals, estimates }) => ({
  starts,
  isGoal: (state) => goals.includes(state),
  successors: (state) => edges[state].map(([to]) => to),
  key: (state) => state,
  cost: (from, to) => edges[from].find(([end]) => end === to)[1],
  estimate: (state) => estimates[state],
});
const forGraphs = (check) =>
  fc.assert(fc.property(graphs, (graph) => check(graph, problemOf(graph))));
const costOf = (problem, path) =>
  path.slice(1).reduce((sum, to, at) => sum + problem.cost(path[at], to), 0);

describe('on any graph', () => {
  it('finds a real path just where there is one, and otherwise visits all that it can reach', () => {
    forGraphs((graph, problem) => {
      const steps = leastWeights(graph.edges, graph.starts, () => 1);
      const reachable = [...steps.keys()].filter((state) => steps[state] < Infinity);
      for (const search of SEARCHES) {
        const { outcome, path, visited, visits } = traced(search, problem);
        expect(visited).toBe(visits.length);
        expect(outcome).toBe(reachable.some(problem.isGoal) ? 'found' : 'impossible');
        if (path === undefined) {
          expect(new Set(visits.map(({ state }) => state))).toEqual(new Set(reachable));
          continue;
        }
        expect([graph.starts.includes(path[0]), problem.isGoal(path.at(-1))]).toEqual([true, true]);
        expect(path.slice(1).every((to, at) => problem.successors(path[at]).includes(to))).toBe(
          true,
        );
        expect(visits.at(-1)).toMatchObject({ state: path.at(-1), depth: path.length - 1 });
      }
    });
  });

  it('takes the fewest steps', () => {
    forGraphs((graph, { cost, estimate, ...problem }) => {
      for (const search of SHORTEST_SEARCHES) {
        const steps = (search(problem).path?.length ?? Infinity) - 1;
        expect(steps).toBe(leastToGoal(graph, () => 1));
      }
    });
  });

  it('takes the least cost, with an inconsistent estimate or with none', () => {
    forGraphs((graph, problem) => {
      for (const estimate of [problem.estimate, undefined]) {
        const { path } = aStarSearch({ ...problem, estimate });
        expect(path ? costOf(problem, path) : Infinity).toBe(leastToGoal(graph, (cost) => cost));
      }
    });
  });

  it('has A* take a state of least cost plus estimate from the frontier that it reports', () => {
    forGraphs((graph, problem) => {
      const frontier = new Map(graph.starts.map((start) => [start, 0]));
      const priority = (state) => frontier.get(state) + problem.estimate(state);
      for (const { state, added } of traced(aStarSearch, problem).visits) {
        expect(priority(state)).toBe(Math.min(...[...frontier.keys()].map(priority)));
        for (const to of added) frontier.set(to, frontier.get(state) + problem.cost(state, to));
        frontier.delete(state);
      }
    });
  });

  it('has BFS visit each state once, in the order that it was added', () => {
    forGraphs((graph, problem) => {
      const { visits } = traced(breadthFirstSearch, problem);
      const queue = [...new Set(graph.starts), ...visits.flatMap(({ added }) => added)];
      expect(new Set(queue).size).toBe(queue.length);
      expect(visits.map(({ state }) => state)).toEqual(queue.slice(0, visits.length));
    });
  });

  it('has DFS and iterative deepening visit what their recursive forms do', () => {
    forGraphs((graph, problem) => {
      const visitsOf = (search) => traced(search, problem).visits;
      expect(visitsOf(depthFirstSearch).map(({ state }) => state)).toEqual(depthFirstOrder(graph));
      expect(
        visitsOf(iterativeDeepeningSearch).map(({ limit, depth, state }) => [limit, depth, state]),
      ).toEqual(deepeningOrder(graph));
    });
  });

  it('answers with just the budget that it needs, and gives up with one less', () => {
    forGraphs((_, problem) => {
      for (const search of SEARCHES) {
        const result = search(problem, { budget: Infinity });
        expect(search(problem, { budget: result.visited })).toEqual(result);
        if (result.visited === 0) continue;
        const budget = result.visited - 1;
        expect(search(problem, { budget })).toEqual({ outcome: 'gave-up', visited: budget });
      }
    });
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
  const counting = { starts: [0], isGoal: () => false, successors: (n) => [n + 1], key: (n) => n };

  it.each([breadthFirstSearch, depthFirstSearch, aStarSearch])('%o goes deep', (search) => {
    expect(search({ ...counting, isGoal: (n) => n === 30_000 }).path).toHaveLength(30_001);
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
    const error = new Error('Enough');
    const onVisit = () => {
      throw error;
    };
    expect(errorOf(() => search(counting, { onVisit }))).toBe(error);
  });
});
