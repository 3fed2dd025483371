import { Deque } from '../collections/deque.js';
import type { SearchProblem, SearchResult, TraceOptions } from './problem.js';
import { type SearchNode, StateSpace } from './state-space.js';
import { Trace } from './trace.js';

// A faster breadth-first search, for grids alone, is in ../pathfinding/grid-bfs.ts.

/**
 * Breadth-first search (BFS) finds a path with the fewest steps. Its frontier is a queue, so it
 * always visits the state that has waited longest.
 *
 * All the states at one depth leave the queue before any that is deeper. So the first way found to
 * each state is a shortest one. {@link distanceMap} is the same search, made fast for grids.
 *
 * ```text
 * 1 2 4      The order of visits. The start is top left, the goal bottom left.
 * 3 5 .      First comes all that is one step away, then all that is two.
 * 6 . .
 * ```
 *
 * @example
 * ```js
 * import { breadthFirstSearch, parseLevel, pathProblem } from 'desc-sim';
 *
 * const { grid } = parseLevel('...\n...\n...');
 * const result = breadthFirstSearch(pathProblem(grid, { x: 0, y: 0 }, { x: 0, y: 2 }));
 * if (result.outcome === 'found') console.log(result.path.length, result.visited); // 3 6
 * ```
 *
 * @throws {@link DescError} `'bad-argument'` for a problem that breaks the rules of
 * {@link SearchProblem}; `'too-large'` for more than 2²⁰ starts, or a state with more than 2²⁰
 * successors.
 * @category Textbook searches
 */
export function breadthFirstSearch<State>(
  problem: SearchProblem<State>,
  options?: TraceOptions<State> | undefined,
): SearchResult<State> {
  const space = new StateSpace(problem);
  const trace = new Trace(space, options);
  const frontier = new Deque(space.starts);
  const reached = new Set(space.starts.map((start) => start.key));

  for (let node = frontier.shift(); node; node = frontier.shift()) {
    if (trace.isOutOfBudget) return trace.failed('gave-up');
    if (space.isGoal(node)) return trace.found(node);
    const added: SearchNode<State>[] = [];
    for (const child of space.expand(node)) {
      if (reached.has(child.key)) continue;
      reached.add(child.key);
      frontier.push(child);
      added.push(child);
    }
    trace.visit(node, added);
  }
  return trace.failed('impossible');
}
