import { Board } from '../board/board.js';
import { type Move, toMove } from '../board/move.js';
import { checkLevel } from '../levels/check-level.js';
import type { LevelSource } from '../levels/level.js';
import { Scratch } from '../pathfinding/scratch.js';
import { countWalledOff } from '../policies/planner/clear/walled-off.js';
import { WorkMeter } from '../policies/work-meter.js';
import { checkFunction, checkLimit, checkOptions, optional } from '../support/checks.js';
import { Solver } from './solver.js';

const DEFAULT_BUDGET = 70_000_000;
/** A larger budget counts as this one, so that every call ends. */
const MAX_BUDGET = 2_000_000_000;
/** This limits memory. The DESC gains a cell for each spam, and a cell takes about 100 bytes. */
const MAX_CELLS_AND_SPAM = 1_000_000;
const WORK_BETWEEN_REPORTS = 2_000_000;

/**
 * Options for {@link solveLevel}.
 *
 * @category Solving
 */
export interface SolveOptions {
  /**
   * The most work to do. One unit is about what a breadth-first search spends on one square. The
   * default is 70 million. That takes up to 3 seconds on boards of up to 512×512, and up to 6 on
   * larger ones. Any budget above 2 billion, even `Infinity`, counts as 2 billion.
   */
  readonly budget?: number | undefined;
  /**
   * Called when either bound improves, and after about every 2 million units of work. Return
   * `false` to stop the search and get the answer so far, say when a clock of your own runs out.
   * Listening changes no answer.
   */
  // biome-ignore lint/suspicious/noConfusingVoidType: a callback that returns nothing must fit.
  readonly onProgress?: ((progress: SolveProgress) => boolean | void) | undefined;
}

/**
 * How far {@link solveLevel} has got.
 *
 * @category Solving
 */
export interface SolveProgress {
  /** How much of the budget is used. */
  readonly visited: number;
  /** No clearing has fewer moves. */
  readonly lowerBound: number;
  /** The moves of the shortest clearing so far; `undefined` while there is none. */
  readonly upperBound: number | undefined;
}

/**
 * The answer of {@link solveLevel}.
 *
 * @category Solving
 */
export type Solution =
  | {
      /** A clearing was found. */
      readonly outcome: 'found';
      /** The shortest clearing that the budget found; empty if the level has no spam. */
      readonly moves: Move[];
      /**
       * No clearing has fewer moves. If `moves` has exactly this many, it is proved shortest, and
       * that number is the level's par.
       */
      readonly lowerBound: number;
      /** How much of the budget was used. */
      readonly visited: number;
    }
  | {
      /** `'impossible'` is a proof that there is no clearing; `'gave-up'` proves nothing. */
      readonly outcome: 'impossible' | 'gave-up';
      /** How much of the budget was used. */
      readonly visited: number;
    };

/**
 * Finds whether a level can be cleared without respawn, and in how few moves. A **clearing** is a
 * list of moves that eats all the spam.
 *
 * On a small level with little spam, such as 12 spam on 12×12, A* usually proves that its clearing
 * is the shortest. On a larger level you get the shortest clearing found within the budget, and a
 * true lower bound.
 *
 * The same level and budget always give the same answer. A larger budget never gives a worse one.
 * Which clearing it gives may differ between releases.
 *
 * A level with spam that is walled off is `'impossible'` at any budget. It gives up at once on a
 * level with more than a million cells and spam together.
 *
 * @example
 * ```js
 * import { solveLevel } from 'desc-sim';
 *
 * const solution = solveLevel(`
 *   >@.$
 *   ....
 *   ..$.
 * `);
 * if (solution.outcome === 'found') {
 *   console.log(solution.moves.length, solution.lowerBound); // 4 4
 * }
 * console.log(solveLevel('>@.#$').outcome); // impossible
 * ```
 *
 * @param level - Anything that a world can start from. A world is solved from where it stands.
 * @throws {@link DescError} `'bad-argument'` for a negative budget, or an `onProgress` that is not
 * a function. A bad level throws what it would in {@link DescWorld}'s constructor.
 * @category Solving
 */
export function solveLevel(level: LevelSource, options?: SolveOptions | undefined): Solution {
  const start = checkLevel(level);
  const given = checkOptions(options, ['budget', 'onProgress']);
  const budget = optional(given.budget, 'budget', checkLimit) ?? DEFAULT_BUDGET;
  const onProgress = optional(given.onProgress, 'onProgress', checkFunction);
  if ((start.body?.length ?? 0) > MAX_CELLS_AND_SPAM) return { outcome: 'gave-up', visited: 0 };

  const board = new Board(start);
  const { grid, desc } = board;
  if (grid.spam === 0) return { outcome: 'found', moves: [], lowerBound: 0, visited: 0 };
  const scratch = new Scratch(grid);
  if (countWalledOff(board, scratch) > 0) return { outcome: 'impossible', visited: 0 };
  if (desc.length + grid.spam > MAX_CELLS_AND_SPAM) return { outcome: 'gave-up', visited: 0 };

  return solve(
    board,
    scratch,
    Math.min(budget, MAX_BUDGET),
    onProgress as SolveOptions['onProgress'],
  );
}

function solve(
  board: Board,
  scratch: Scratch,
  limit: number,
  onProgress: SolveOptions['onProgress'],
): Solution {
  const work = new WorkMeter(limit);
  const solver = new Solver(board, scratch, work, report);
  const used = (): number => Math.min(Math.ceil(work.spent), limit);
  let listener = onProgress;
  let reportedAt = 0;

  function report(): void {
    const { lowerBound, best } = solver;
    reportedAt = work.spent;
    if (listener?.({ visited: used(), lowerBound, upperBound: best?.length }) !== false) return;
    listener = undefined;
    work.stop();
  }

  work.onSpend = () => {
    if (work.spent - reportedAt >= WORK_BETWEEN_REPORTS) report();
  };
  solver.solve();
  const { best, lowerBound } = solver;
  const visited = used();
  if (best !== undefined) return { outcome: 'found', moves: best.map(toMove), lowerBound, visited };
  return { outcome: lowerBound === Infinity ? 'impossible' : 'gave-up', visited };
}
