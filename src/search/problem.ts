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
   * For A* alone: a guess at the cost left, from 0 up to the true cost (it is "admissible"). It
   * need not be consistent. Default 0.
   */
  estimate?(state: State): number;
  /** For A* alone: the cost of one step. Finite, and 0 or more. Default 1. */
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
  /** The depth limit of this round of iterative deepening; otherwise `undefined`. */
  readonly limit: number | undefined;
}

/**
 * Options for the four textbook searches.
 *
 * @typeParam State - The problem's states.
 * @category Textbook searches
 */
export interface TraceOptions<State> {
  /**
   * Most visits. Default 1,000,000.
   *
   * Whatever the budget, a search gives up after 30 million visits, or once it has put 3 million
   * states on its frontier; for iterative deepening, in one round. A state whose key is a string
   * counts as one more for every 16 characters.
   */
  readonly budget?: number | undefined;
  /** Called after each visit. What it throws ends the search, and reaches the caller. */
  readonly onVisit?: ((visit: Visit<State>) => void) | undefined;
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
    }
  | {
      /** `'impossible'` is a proof that there is no path; `'gave-up'` means the budget ran out. */
      readonly outcome: 'impossible' | 'gave-up';
      /** The number of visits: what `budget` limits. */
      readonly visited: number;
    };
