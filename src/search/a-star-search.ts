import { PriorityQueue } from './priority-queue.js';
import type { SearchProblem, SearchResult, TraceOptions } from './problem.js';
import { type SearchNode, StateSpace } from './state-space.js';
import { Trace } from './trace.js';

// Its tuned twin, for grids alone, is ../pathfinding/hadlock.ts.

/**
 * A* search: a path of least cost. The frontier is a priority queue, ordered by the cost so far
 * plus the estimate of the cost left. Without an estimate it is Dijkstra's algorithm.
 *
 * Invariant: some state of a cheapest path is on the frontier, with a priority no more than that
 * path's cost, so no dearer goal is taken first. A state goes back on the frontier whenever a
 * cheaper way to it is found, so the estimate need not be consistent. {@link findPath} between two
 * points is the same search, tuned for grids.
 *
 * ```text
 * 0+2  1+3  .      Cost so far + estimate, from the top left to the bottom left.
 * 1+1  2+2  .      Only the left column, where the sum is 2, is visited.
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
 * {@link SearchProblem}; `'too-large'` past 2²⁰ starts, or successors of one state.
 * @category Textbook searches
 */
export function aStarSearch<State>(
  problem: SearchProblem<State>,
  options?: TraceOptions<State> | undefined,
): SearchResult<State> {
  const space = new StateSpace(problem);
  const trace = new Trace<State>(options);
  const frontier = new PriorityQueue<{ node: SearchNode<State>; cost: number }>();
  const leastCost = new Map(space.starts.map((start) => [start.key, 0]));
  for (const node of space.starts) frontier.push({ node, cost: 0 }, space.estimate(node));

  for (let next = frontier.pop(); next; next = frontier.pop()) {
    const { node, cost } = next;
    if (cost !== leastCost.get(node.key)) continue; // A cheaper way has been found since.
    if (trace.isOutOfBudget) return trace.failed('gave-up');
    if (space.isGoal(node)) return trace.found(node);
    const added: SearchNode<State>[] = [];
    for (const child of space.expand(node)) {
      const childCost = cost + space.stepCost(node, child);
      const known = leastCost.get(child.key);
      if (known !== undefined && known <= childCost) continue;
      leastCost.set(child.key, childCost);
      frontier.push({ node: child, cost: childCost }, childCost + space.estimate(child));
      added.push(child);
    }
    trace.visit(node, added);
  }
  return trace.failed('impossible');
}
