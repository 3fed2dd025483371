import { Deque } from '../collections/deque.js';
import type { SearchProblem, SearchResult, TraceOptions } from './problem.js';
import { type Key, StateSpace } from './state-space.js';
import { Trace } from './trace.js';

// A faster depth-first search, for the DESC alone, is in
// ../policies/reposition/exhaustive-search.ts.

/**
 * Depth-first search (DFS) finds some path, often a long one. Its frontier is a stack, so it always
 * visits the newest state.
 *
 * It follows one path as far as it can, and backs up only at a dead end. It tries each state's
 * first successor first, as the recursive form does. But it does not recurse, so no depth can
 * overflow the call stack.
 *
 * ```text
 * 1 2 3      The order of visits. The start is top left, the goal bottom left. It tries
 * 8 7 4      up, right, down and left, and takes eight steps where two would do.
 * 9 6 5
 * ```
 *
 * @example
 * ```js
 * import { depthFirstSearch, parseLevel, pathProblem } from 'desc-sim';
 *
 * const { grid } = parseLevel('...\n...\n...');
 * const result = depthFirstSearch(pathProblem(grid, { x: 0, y: 0 }, { x: 0, y: 2 }));
 * if (result.outcome === 'found') console.log(result.path.length, result.visited); // 9 9
 * ```
 *
 * @throws {@link DescError} `'bad-argument'` for a problem that breaks the rules of
 * {@link SearchProblem}; `'too-large'` for more than 2²⁰ starts, or a state with more than 2²⁰
 * successors.
 * @category Textbook searches
 */
export function depthFirstSearch<State>(
  problem: SearchProblem<State>,
  options?: TraceOptions<State> | undefined,
): SearchResult<State> {
  const space = new StateSpace(problem);
  const trace = new Trace(space, options);
  const frontier = new Deque(space.starts).reverse();
  const visited = new Set<Key>();

  for (let node = frontier.pop(); node; node = frontier.pop()) {
    if (visited.has(node.key)) continue; // It was visited while this entry waited on the stack.
    if (trace.isOutOfBudget) return trace.failed('gave-up');
    if (space.isGoal(node)) return trace.found(node);
    visited.add(node.key);
    const added = space.expand(node).filter((child) => !visited.has(child.key));
    // The first child goes on the stack last, so that it comes off first.
    for (let i = added.length - 1; i >= 0; i--) frontier.push(added[i]);
    trace.visit(node, added);
  }
  return trace.failed('impossible');
}
