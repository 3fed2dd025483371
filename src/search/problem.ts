// The textbook searches. Read the files in this order:
//
// 1. problem.ts                what a search is given, and what it gives back
// 2. breadth-first-search.ts   the loop that they all share, with a queue as its frontier
// 3. depth-first-search.ts     the loop with a stack
// 4. depth-limited-search.ts   the loop with a stack and a limit; iterative deepening
// 5. best-first-search.ts      the loop with a priority queue: uniform-cost, greedy and A*
//
// The other files are helpers, and can wait. Each loop uses two of them:
//
// - `space` (state-space.ts) wraps each state in a node, which also has a key, a parent and a depth.
//   `space.expand(node)` gives a node for each successor.
// - `trace` (trace.ts) counts the visits, and writes the result.

/**
 * What a textbook search is given: a maze, the DESC's shapes, or a puzzle of your own. A state may
 * be any value. The searches keep the states that they are given, so `successors` must make new
 * states and leave the old one unchanged.
 *
 * A search throws `'bad-argument'` if it asks for something that breaks the rules below.
 * Breadth-first search, for one, uses no costs unless `measure` is set.
 *
 * @example
 * ```js
 * import { breadthFirstSearch } from 'desc-sim';
 *
 * // From 1 to 10, by doubling and by adding one.
 * const result = breadthFirstSearch({
 *   starts: [1],
 *   isGoal: (n) => n === 10,
 *   successors: (n) => [2 * n, n + 1],
 *   key: (n) => n,
 * });
 * if (result.outcome === 'found') console.log(result.path); // [ 1, 2, 4, 5, 10 ]
 * ```
 *
 * @typeParam State - What the search moves between.
 * @category Textbook searches
 */
export interface SearchProblem<State> {
  /** Where a path may begin. */
  readonly starts: readonly State[];
  /** Whether the state is a goal. An answer of `undefined` or a promise is refused. */
  isGoal(state: State): boolean;
  /** The states that are one step away. */
  successors(state: State): Iterable<State>;
  /**
   * Names a state. Two states must have equal keys if they are the same, and different keys if not.
   */
  key(state: State): string | number;
  /**
   * The heuristic, h: a guess at the cost from this state to a goal, 0 or more. A* and greedy
   * best-first search need it. The `measure` option reports it, or 0 if there is none.
   *
   * A* finds a cheapest path if the heuristic is admissible: never above the true cost. It need not
   * be consistent.
   */
  estimate?(state: State): number;
  /**
   * The cost of one step: finite, and 0 or more. Default 1. Only A*, uniform-cost search and the
   * `measure` option ask for it. A function with only one parameter is refused.
   */
  cost?(from: State, to: State): number;
}

/**
 * A visit: a search takes one state from its frontier, and tests whether it is a goal. If it is
 * not, the search adds its successors to the frontier.
 *
 * So a goal is noticed only on leaving the frontier. That visit is the last. The searches count
 * visits. Some textbooks count every successor made instead, which gives other numbers.
 *
 * @typeParam State - The problem's states.
 * @category Textbook searches
 */
export interface Visit<State> {
  /** The state that was taken. */
  readonly state: State;
  /** The number of steps from a start to the state, along the path that the search took. */
  readonly depth: number;
  /** The states that this visit put on the frontier, in the order of `successors`. */
  readonly added: readonly State[];
  /** The depth limit, in depth-limited search and iterative deepening. Otherwise `undefined`. */
  readonly limit: number | undefined;
  /** With `measure`: g, the cost from a start to the state, along the path that the search took. */
  readonly cost?: number;
  /** With `measure`: h, the problem's estimate for the state. */
  readonly estimate?: number;
  /** With `measure`: g and h for each of `added`. */
  readonly addedScores?: readonly {
    /** g. */
    readonly cost: number;
    /** h. */
    readonly estimate: number;
  }[];
  /**
   * With `measure`: how many different states the search holds in memory after this visit. That is
   * its frontier, and the states that it remembers.
   */
  readonly held?: number;
}

/**
 * Options for the textbook searches.
 *
 * @typeParam State - The problem's states.
 * @category Textbook searches
 */
export interface TraceOptions<State> {
  /**
   * The most visits to make before giving up. Default 1,000,000.
   *
   * Two fixed caps hold whatever the budget. A search gives up after 30 million visits. It also
   * gives up when it holds about 3 million states, or fewer if their keys are long strings.
   */
  readonly budget?: number | undefined;
  /** Called after each visit. If it throws, the search ends, and its caller gets the error. */
  readonly onVisit?: ((visit: Visit<State>) => void) | undefined;
  /**
   * Adds costs, estimates and the number of states held to each {@link Visit}. Adds `cost` and
   * `mostHeld` to the result. Every search then asks for the problem's `cost` and `estimate`, even
   * a search that has no use for them. Default false.
   */
  readonly measure?: boolean | undefined;
}

/**
 * Options for {@link depthLimitedSearch} and {@link iterativeDeepeningSearch}.
 *
 * @typeParam State - The problem's states.
 * @category Textbook searches
 */
export interface DeepeningOptions<State> extends TraceOptions<State> {
  /**
   * What the search remembers, so that it does not walk in circles.
   *
   * - `'states'` is the default. The search remembers the least depth at which it reached each
   *   state, and revisits a state only by a shorter path. So it may hold every state within the
   *   limit.
   * - `'path'` is the textbook form. The search remembers only the path that it is on, and never
   *   steps back onto that path. With 10 successors for each state and a depth of 5, it holds about
   *   50 states. But it visits a state once for each path that leads to it.
   */
  readonly remember?: 'states' | 'path' | undefined;
}

/**
 * The answer of a textbook search.
 *
 * @typeParam State - The problem's states.
 * @category Textbook searches
 */
export type SearchResult<State> =
  | {
      /** A goal was reached. */
      readonly outcome: 'found';
      /** From a start to the goal, both included. */
      readonly path: State[];
      /** The number of visits: what `budget` limits. */
      readonly visited: number;
      /** With `measure`: the cost of the path. */
      readonly cost?: number;
      /** With `measure`: the greatest `held` of any visit. */
      readonly mostHeld?: number;
    }
  | {
      /**
       * `'impossible'` is a proof that there is no path. `'gave-up'` proves nothing: the search met
       * its budget, a fixed cap, or its depth limit.
       */
      readonly outcome: 'impossible' | 'gave-up';
      /** The number of visits: what `budget` limits. */
      readonly visited: number;
      /** With `measure`: the greatest `held` of any visit, or 0 if there was none. */
      readonly mostHeld?: number;
    };
