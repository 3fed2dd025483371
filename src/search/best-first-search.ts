import { checkCost, checkEstimate, checkedCostOf } from './check-costs.js';
import { PriorityQueue, StablePriorityQueue } from './priority-queues.js';
import type { SearchProblem, SearchResult, TraceOptions } from './problem.js';
import { type SearchNode, StateSpace } from './state-space.js';
import { Trace } from './trace.js';

// Three searches share one loop, and differ only in which state they take next:
//
//     uniform-cost search         least g        g is the cost so far
//     greedy best-first search    least h        h is the heuristic: a guess at the cost left
//     A*                          least g + h
//
// A faster A*, for grids alone, is in ../pathfinding/hadlock.ts.

/** What tells uniform-cost search, greedy search and A* apart. */
interface Order<Node> {
  /** An empty priority queue. Its kind decides which of two equal states is taken first. */
  readonly frontier: { push(node: Node, priority: number): void; pop(): Node | undefined };
  /** The cost so far, or always 0 to ignore it. */
  readonly g: (node: Node) => number;
  /** The heuristic, or always 0 to ignore it. */
  readonly h: (node: Node) => number;
}

/**
 * Best-first search always visits the state with the least f = g + h. If it finds a cheaper way to
 * a state, it puts the state on the frontier again. The old entry stays there, and is skipped
 * later.
 */
function bestFirstSearch<State>(
  space: StateSpace<State>,
  options: unknown,
  { frontier, g, h }: Order<SearchNode<State>>,
): SearchResult<State> {
  const trace = new Trace(space, options);
  const leastG = new Map(space.starts.map((start) => [start.key, 0]));
  for (const start of space.starts) frontier.push(start, h(start));

  for (let node = frontier.pop(); node; node = frontier.pop()) {
    if (g(node) !== leastG.get(node.key)) continue; // A cheaper way has been found since.
    if (trace.isOutOfBudget) return trace.failed('gave-up');
    if (space.isGoal(node)) return trace.found(node);
    const added: SearchNode<State>[] = [];
    for (const child of space.expand(node)) {
      const cost = g(child);
      const known = leastG.get(child.key);
      if (known !== undefined && known <= cost) continue;
      leastG.set(child.key, cost);
      frontier.push(child, cost + h(child));
      added.push(child);
    }
    trace.visit(node, added);
  }
  return trace.failed('impossible');
}

/**
 * Uniform-cost search (UCS), or Dijkstra's algorithm, finds a path of least cost. It always visits
 * the state with the least g, the cost so far. It needs no heuristic.
 *
 * No step has a negative cost, so states leave the frontier in order of g. Each state is therefore
 * visited once, by a cheapest way.
 *
 * ```text
 * 0  9  4      g, from the top left to the top right. The square between them
 * 1  2  3      costs 9 to enter, so it is still on the frontier when the goal is taken.
 * ```
 *
 * @example
 * ```js
 * import { Grid, pathProblem, uniformCostSearch } from 'desc-sim';
 *
 * const problem = pathProblem(new Grid(3, 2), { x: 0, y: 0 }, { x: 2, y: 0 });
 * const result = uniformCostSearch(
 *   { ...problem, cost: (_from, to) => (to.x === 1 && to.y === 0 ? 9 : 1) },
 *   { measure: true },
 * );
 * if (result.outcome === 'found') console.log(result.cost, result.visited); // 4 5
 * ```
 *
 * @throws {@link DescError} `'bad-argument'` for a problem that breaks the rules of
 * {@link SearchProblem}; `'too-large'` for more than 2²⁰ starts, or a state with more than 2²⁰
 * successors.
 * @category Textbook searches
 */
export function uniformCostSearch<State>(
  problem: SearchProblem<State>,
  options?: TraceOptions<State> | undefined,
): SearchResult<State> {
  const space = new StateSpace(problem);
  checkCost(problem);
  return bestFirstSearch(space, options, {
    frontier: new PriorityQueue(),
    g: (node) => space.cost(node),
    h: () => 0,
  });
}

/**
 * Greedy best-first search finds some path, often after few visits. It always visits the state with
 * the least h: the problem's `estimate` of the cost left. Among equals it takes the oldest.
 *
 * It ignores the cost so far, so its path may be far from the cheapest. No state goes on its
 * frontier twice.
 *
 * ```text
 * 2  1  0      h, from the top left to the top right. Only the top row is visited,
 * 3  2  .      however much its middle square costs to enter.
 * ```
 *
 * @example
 * ```js
 * import { Grid, greedyBestFirstSearch, pathProblem } from 'desc-sim';
 *
 * const problem = pathProblem(new Grid(3, 2), { x: 0, y: 0 }, { x: 2, y: 0 });
 * const result = greedyBestFirstSearch(
 *   { ...problem, cost: (_from, to) => (to.x === 1 && to.y === 0 ? 9 : 1) },
 *   { measure: true },
 * );
 * if (result.outcome === 'found') console.log(result.cost, result.visited); // 10 3
 * ```
 *
 * @throws {@link DescError} `'bad-argument'` for a problem that breaks the rules of
 * {@link SearchProblem}; `'too-large'` for more than 2²⁰ starts, or a state with more than 2²⁰
 * successors.
 * @category Textbook searches
 */
export function greedyBestFirstSearch<State>(
  problem: SearchProblem<State>,
  options?: TraceOptions<State> | undefined,
): SearchResult<State> {
  const space = new StateSpace(problem);
  checkEstimate(problem);
  return bestFirstSearch(space, options, {
    frontier: new StablePriorityQueue(),
    g: () => 0,
    h: (node) => space.estimate(node),
  });
}

/**
 * A* search finds a path of least cost, if its heuristic is admissible: never above the true cost
 * left. It always visits the state with the least f = g + h. Here g is the cost so far, and h is
 * the heuristic: the problem's `estimate`.
 *
 * Why is the path a cheapest one? The frontier always holds a state of a cheapest path. Since h is
 * never too high, that state's f is at most the path's cost. So a goal that costs more is never
 * taken first.
 *
 * A state goes back on the frontier whenever a cheaper way to it is found, so the heuristic need
 * not be consistent. {@link findPath} between two points is the same search, made fast for grids.
 *
 * ```text
 * 0+2  1+3  .      g + h, from the top left to the bottom left.
 * 1+1  2+2  .      Only the left column, where f is 2, is visited.
 * 2+0   .   .
 * ```
 *
 * @example
 * ```js
 * import { aStarSearch, parseLevel, pathProblem } from 'desc-sim';
 *
 * const { grid } = parseLevel('...\n...\n...');
 * const result = aStarSearch(pathProblem(grid, { x: 0, y: 0 }, { x: 0, y: 2 }));
 * if (result.outcome === 'found') console.log(result.path.length, result.visited); // 3 3
 * ```
 *
 * @throws {@link DescError} `'bad-argument'` for a problem that breaks the rules of
 * {@link SearchProblem}; `'too-large'` for more than 2²⁰ starts, or a state with more than 2²⁰
 * successors.
 * @category Textbook searches
 */
export function aStarSearch<State>(
  problem: SearchProblem<State>,
  options?: TraceOptions<State> | undefined,
): SearchResult<State> {
  const space = new StateSpace(problem);
  checkEstimate(problem);
  checkCost(problem);
  return bestFirstSearch(space, options, {
    frontier: new PriorityQueue(),
    g: checkedCostOf(problem, space),
    h: (node) => space.estimate(node),
  });
}
