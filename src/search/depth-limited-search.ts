import { Deque } from '../collections/deque.js';
import { checkLimit } from '../support/checks.js';
import type { DeepeningOptions, SearchProblem, SearchResult } from './problem.js';
import { type Key, type SearchNode, StateSpace } from './state-space.js';
import { Trace } from './trace.js';

// Depth-limited search, and iterative deepening, which repeats it. The loop comes in two forms, at
// the end of this file. They differ in what they remember so as not to walk in circles.
//
// A faster iterative deepening, for the DESC alone, is in ../policies/reposition/ida-star.ts.

/**
 * Depth-limited search (DLS) is a depth-first search that turns back after `limit` steps. It finds
 * a goal if there is one within the limit, though not always the nearest. It is one round of
 * {@link iterativeDeepeningSearch}.
 *
 * It never asks for the successors of a state at the limit. A search that finds no goal ends in
 * `'gave-up'` if one may lie beyond the limit. It ends in `'impossible'` if it knows that it has
 * seen every state.
 *
 * ```text
 * 1 2 3      The order of visits from the top left, with a limit of 2.
 * 5 4 .      The bottom right is four steps away, so it gives up.
 * 6 . .
 * ```
 *
 * @example
 * ```js
 * import { depthLimitedSearch, Grid, pathProblem } from 'desc-sim';
 *
 * const problem = pathProblem(new Grid(3, 3), { x: 0, y: 0 }, { x: 2, y: 2 });
 * console.log(depthLimitedSearch(problem, 2)); // { outcome: 'gave-up', visited: 6 }
 * console.log(depthLimitedSearch(problem, 4).outcome); // found
 * ```
 *
 * @param problem - The states to search.
 * @param limit - The most steps from a start: a whole number, or `Infinity`.
 * @param options - The options of the other searches, and `remember`.
 * @throws {@link DescError} `'bad-argument'` for a problem that breaks the rules of
 * {@link SearchProblem}; `'too-large'` for more than 2²⁰ starts, or a state with more than 2²⁰
 * successors.
 * @category Textbook searches
 */
export function depthLimitedSearch<State>(
  problem: SearchProblem<State>,
  limit: number,
  options?: DeepeningOptions<State> | undefined,
): SearchResult<State> {
  const space = new StateSpace(problem);
  checkLimit(limit, 'limit');
  return searchToDepth(space, new Trace(space, options), limit);
}

/**
 * Iterative deepening depth-first search (IDDFS) finds a path with the fewest steps. It runs
 * {@link depthLimitedSearch} with a limit of 0, then 1, then 2, and so on. `visited` counts the
 * visits of all those rounds. With `remember: 'path'` it needs far less memory than
 * {@link breadthFirstSearch}.
 *
 * A round runs only if no smaller limit reached a goal. So the first goal found is a nearest one.
 * {@link findReposition} is the same idea, made fast for the DESC.
 *
 * ```text
 * limit 0    limit 1    limit 2
 * 1 . .      1 2 .      1 2 3      The order of visits in each round.
 * . . .      3 . .      5 4 .      The start is top left, the goal bottom left.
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
 * {@link SearchProblem}; `'too-large'` for more than 2²⁰ starts, or a state with more than 2²⁰
 * successors.
 * @category Textbook searches
 */
export function iterativeDeepeningSearch<State>(
  problem: SearchProblem<State>,
  options?: DeepeningOptions<State> | undefined,
): SearchResult<State> {
  const space = new StateSpace(problem);
  const trace = new Trace(space, options);

  for (let limit = 0; ; limit++) {
    const result = searchToDepth(space, trace, limit);
    if (result.outcome !== 'gave-up' || trace.isOutOfBudget) return result;
  }
}

/** One round. All the rounds of iterative deepening share one trace, and so one budget. */
function searchToDepth<State>(
  space: StateSpace<State>,
  trace: Trace<State>,
  limit: number,
): SearchResult<State> {
  trace.beginRound(limit);
  const search = trace.remember === 'path' ? searchRememberingPath : searchRememberingStates;
  return search(space, trace, limit);
}

/** The textbook form. It remembers only the path that it is on, and never steps back onto it. */
function searchRememberingPath<State>(
  space: StateSpace<State>,
  trace: Trace<State>,
  limit: number,
): SearchResult<State> {
  const frontier = new Deque(space.starts).reverse();
  const path: SearchNode<State>[] = [];
  const onPath = new Set<Key>();
  let wasCutOff = false;

  for (let node = frontier.pop(); node; node = frontier.pop()) {
    if (trace.isOutOfBudget) return trace.failed('gave-up');
    // Back up to this node's parent. On the path A B C D (depths 0 to 3), E at depth 2 gives A B E.
    while (path.length > node.depth) {
      const last = path.pop() as SearchNode<State>;
      onPath.delete(last.key);
      trace.forget(last);
    }
    path.push(node);
    onPath.add(node.key);

    if (space.isGoal(node)) return trace.found(node);
    if (node.depth === limit) wasCutOff = true;
    const children = node.depth < limit ? space.expand(node) : [];
    const added = children.filter((child) => !onPath.has(child.key));
    // The first child goes on the stack last, so that it comes off first.
    for (let i = added.length - 1; i >= 0; i--) frontier.push(added[i]);
    trace.visit(node, added);
  }
  return trace.failed(wasCutOff ? 'gave-up' : 'impossible');
}

/**
 * The default form. It remembers the least depth at which it has reached each state. It revisits a
 * state only by a shorter path, since that leaves more steps before the limit.
 */
function searchRememberingStates<State>(
  space: StateSpace<State>,
  trace: Trace<State>,
  limit: number,
): SearchResult<State> {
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
  // If a state's least depth is the limit, its successors were never tried. One may be a goal.
  for (const depth of leastDepth.values()) if (depth === limit) return trace.failed('gave-up');
  return trace.failed('impossible');
}
