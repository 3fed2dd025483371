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
 * Any state space: a maze, the DESC's shapes, or a puzzle of your own. A state may be any value.
 * The searches keep the states that they are given, so `successors` must make new ones.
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
  /** Whether a path may end here. */
  isGoal(state: State): boolean;
  /** The states that are one step away. */
  successors(state: State): Iterable<State>;
  /** Equal for two states exactly when they are the same state. */
  key(state: State): string | number;
  /**
   * The heuristic, h: a guess at the cost left, 0 or more. Default 0. A* finds a cheapest path if it
   * is admissible: never above the true cost. It need not be consistent. Only A*, greedy best-first
   * search and `measure` ask for it.
   */
  estimate?(state: State): number;
  /**
   * The cost of one step: finite, and 0 or more. Default 1. Only A*, uniform-cost search and
   * `measure` ask for it.
   */
  cost?(from: State, to: State): number;
}

/**
 * One state taken from the frontier. The goal, when it is taken, is the last visit.
 *
 * @typeParam State - The problem's states.
 * @category Textbook searches
 */
export interface Visit<State> {
  /** The state that was taken. */
  readonly state: State;
  /** Steps from a start, by the way that it was reached. */
  readonly depth: number;
  /** The states that this visit put on the frontier, in the order of `successors`. */
  readonly added: readonly State[];
  /** The limit of a depth-limited search, or of this round of deepening; else `undefined`. */
  readonly limit: number | undefined;
  /** With `measure`: g, the cost of the way by which the state was reached. */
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
   * With `measure`: the states that the search holds after this visit, on its frontier or
   * remembered. Each counts once.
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
   * Most visits. Default 1,000,000.
   *
   * Whatever the budget, a search gives up after 30 million visits, or once it has put 3 million
   * states on its frontier. Those that deepening has let go of do not count. A state whose key is a
   * string counts as one more for every 16 characters.
   */
  readonly budget?: number | undefined;
  /** Called after each visit. What it throws ends the search, and reaches the caller. */
  readonly onVisit?: ((visit: Visit<State>) => void) | undefined;
  /**
   * Adds costs, estimates and the number of states held to each {@link Visit} and to the result.
   * The search then asks for the problem's `cost` and `estimate` even if it goes by neither.
   * Default false.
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
   * What keeps a round from walking in circles.
   *
   * - `'states'`, the default, keeps each state's least depth, and enters a state again only by a
   *   shorter way. It holds about as many states as breadth-first search.
   * - `'path'` is the textbook form. It keeps only the path that it is on, and never enters a state
   *   of that path again. It holds at most about branching × depth states, but visits a state once
   *   for every way to it.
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
       * `'impossible'` is a proof that there is no path. `'gave-up'` means that the budget ran out,
       * or that a depth limit cut the search off.
       */
      readonly outcome: 'impossible' | 'gave-up';
      /** The number of visits: what `budget` limits. */
      readonly visited: number;
      /** With `measure`: the greatest `held` of any visit, or 0 if there was none. */
      readonly mostHeld?: number;
    };
