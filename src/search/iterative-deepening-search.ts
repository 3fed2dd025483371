import { Deque } from '../collections/deque.js';
import type { SearchProblem, SearchResult, TraceOptions } from './problem.js';
import { type SearchNode, StateSpace } from './state-space.js';
import { Trace } from './trace.js';

// Its tuned twin, for the DESC's shapes alone, is ../solvers/reposition/ida-star.ts.

/**
 * Iterative deepening depth-first search (IDDFS): a path with the fewest steps, by depth-first
 * searches that go at most 0, 1, 2, … steps deep. `visited` counts the visits of all the rounds.
 *
 * Invariant: a round reaches just the states within its limit, so the first goal found is a nearest
 * one, and a round that reaches nothing new proves that there is none. Each round keeps every
 * state's least depth, and enters a state again only by a shorter way, so cycles do no harm.
 * {@link findReposition} is the same idea, tuned for the DESC.
 *
 * ```text
 * limit 0    limit 1    limit 2
 * 1 . .      1 2 .      1 2 3      The order of visits in each round,
 * . . .      3 . .      5 4 .      from the top left to the bottom left.
 * . . .      . . .      6 . .
 * ```
 *
 * @example
 * ```js
 * import { iterativeDeepeningSearch, parseLevel, pathProblem } from 'desc-sim';
 *
 * const { grid } = parseLevel('...\n...\n...');
 * const result = iterativeDeepeningSearch(pathProblem(grid, { x: 0, y: 0 }, { x: 0, y: 2 }));
 * if (result.outcome === 'found') console.log(result.path.length, result.visited); // 3 10
 * ```
 *
 * @throws {@link DescError} `'bad-argument'` for a problem that breaks the rules of
 * {@link SearchProblem}; `'too-large'` past 2²⁰ starts, or successors of one state.
 * @category Textbook searches
 */
export function iterativeDeepeningSearch<State>(
  problem: SearchProblem<State>,
  options?: TraceOptions<State> | undefined,
): SearchResult<State> {
  const space = new StateSpace(problem);
  const trace = new Trace<State>(options);

  for (let limit = 0, reachedBefore = 0; ; limit++) {
    trace.beginRound(limit);
    const frontier = new Deque(space.starts).reverse();
    const leastDepth = new Map(space.starts.map((start) => [start.key, 0]));

    for (let node = frontier.pop(); node; node = frontier.pop()) {
      if (trace.isOutOfBudget) return trace.failed('gave-up');
      if (space.isGoal(node)) return trace.found(node);
      const added: SearchNode<State>[] = [];
      for (const child of node.depth < limit ? space.expand(node) : []) {
        if (child.depth >= (leastDepth.get(child.key) ?? Infinity)) continue;
        leastDepth.set(child.key, child.depth);
        added.push(child);
      }
      for (let i = added.length - 1; i >= 0; i--) frontier.push(added[i]);
      trace.visit(node, added);
    }
    if (leastDepth.size === reachedBefore) return trace.failed('impossible');
    reachedBefore = leastDepth.size;
  }
}
