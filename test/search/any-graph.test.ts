import {
  aStarSearch,
  breadthFirstSearch,
  depthFirstSearch,
  depthLimitedSearch,
  greedyBestFirstSearch,
  iterativeDeepeningSearch,
  uniformCostSearch,
} from 'desc-sim';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { dice } from '../support/arbitraries.js';
import {
  breadthFirst,
  deepening,
  depthFirst,
  depthLimited,
  greedy,
  leastToGoal,
  leastWeights,
} from '../support/graph-model.js';
import { SEARCHES, SHORTEST_SEARCHES, traced } from '../support/searches.js';

const textbookDeepening = (problem, options) =>
  iterativeDeepeningSearch(problem, { ...options, remember: 'path' });
const toDepth = (limit, remember) => (problem, options) =>
  depthLimitedSearch(problem, limit, { ...options, remember });
const EVERY_FORM = [...SEARCHES, textbookDeepening, toDepth(3, 'states'), toDepth(3, 'path')];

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
      for (const search of [...SEARCHES, textbookDeepening]) {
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
    forGraphs((graph, { cost, ...problem }) => {
      for (const search of [...SHORTEST_SEARCHES, textbookDeepening]) {
        const steps = (search({ ...problem, estimate: () => 0 }).path?.length ?? Infinity) - 1;
        expect(steps).toBe(leastToGoal(graph, () => 1));
      }
    });
  });

  it('takes the least cost, with an inconsistent estimate or with none', () => {
    forGraphs((graph, problem) => {
      const results = [
        aStarSearch(problem),
        aStarSearch({ ...problem, estimate: () => 0 }),
        uniformCostSearch(problem),
      ];
      for (const { path } of results) {
        expect(path ? costOf(problem, path) : Infinity).toBe(leastToGoal(graph, (cost) => cost));
      }
    });
  });

  // These two may take any of the states that tie, so the model follows their lead.
  it.each([
    [aStarSearch, (g, h) => g + h],
    [uniformCostSearch, (g) => g],
  ])('has %o take a state of least priority, and add every cheaper way', (search, priorityOf) => {
    forGraphs((graph, problem) => {
      const costs = new Map(graph.starts.map((start) => [start, 0]));
      const frontier = new Set(graph.starts);
      const priority = (state) => priorityOf(costs.get(state), graph.estimates[state]);
      for (const visit of traced(search, problem, { measure: true }).visits) {
        const { state } = visit;
        expect(priority(state)).toBe(Math.min(...[...frontier].map(priority)));
        expect(frontier.delete(state)).toBe(true);
        const cost = costs.get(state);
        const added = [];
        for (const [to, step] of graph.goals.includes(state) ? [] : graph.edges[state]) {
          if (costs.get(to) <= cost + step) continue;
          costs.set(to, cost + step);
          frontier.add(to);
          added.push(to);
        }
        expect(visit).toMatchObject({ cost, added, held: costs.size });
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

  it.each([
    ['BFS', breadthFirstSearch, breadthFirst],
    ['DFS', depthFirstSearch, depthFirst],
    ['greedy search', greedyBestFirstSearch, greedy],
    ['deepening', iterativeDeepeningSearch, (graph) => deepening(graph, 'states')],
    ['textbook deepening', textbookDeepening, (graph) => deepening(graph, 'path')],
  ])('has %s visit, cost and hold what the model does', (_, search, model) => {
    forGraphs((graph, problem) => {
      expect(traced(search, problem, { measure: true })).toMatchObject(model(graph));
    });
  });

  it.each(['states', 'path'])('has a search to a limit match the model, with %s', (remember) => {
    fc.assert(
      fc.property(graphs, fc.nat(6), (graph, limit) => {
        const result = traced(toDepth(limit, remember), problemOf(graph), { measure: true });
        expect(result).toMatchObject(depthLimited(graph, limit, remember));
        expect(result.outcome === 'found').toBe(leastToGoal(graph, () => 1) <= limit);
      }),
    );
  });

  it('gains the measures with `measure`, and changes in no other way', () => {
    forGraphs((graph, problem) => {
      for (const search of EVERY_FORM) {
        const { cost, mostHeld, visits, ...result } = traced(search, problem, { measure: true });
        expect(cost).toBe(result.path && costOf(problem, result.path));
        expect(mostHeld).toBe(visits.reduce((most, { held }) => Math.max(most, held), 0));
        const plain = visits.map(({ cost, estimate, addedScores, held, ...visit }) => visit);
        expect(traced(search, problem)).toStrictEqual({ ...result, visits: plain });
        expect(visits.map(({ estimate, addedScores }) => [estimate, addedScores])).toEqual(
          visits.map(({ state, cost, added }) => [
            graph.estimates[state],
            added.map((to) => ({
              cost: cost + problem.cost(state, to),
              estimate: graph.estimates[to],
            })),
          ]),
        );
      }
    });
  });

  it('answers with just the budget that it needs, and gives up with one less', () => {
    forGraphs((_, problem) => {
      for (const search of EVERY_FORM) {
        const result = search(problem, { budget: Infinity });
        expect(search(problem, { budget: result.visited })).toEqual(result);
        if (result.visited === 0) continue;
        const budget = result.visited - 1;
        expect(search(problem, { budget })).toEqual({ outcome: 'gave-up', visited: budget });
      }
    });
  });
});
