import { Board } from '../../board/board.js';
import { type Move, toMove } from '../../board/move.js';
import { checkLevel } from '../../levels/check-level.js';
import type { LevelSource } from '../../levels/level.js';
import { Scratch } from '../../pathfinding/scratch.js';
import { checkLimit, checkOptions, optional } from '../../support/checks.js';
import { Budget } from './budget.js';
import { Solver } from './solver.js';
import { countWalledOff } from './walled-off.js';

const DEFAULT_BUDGET = 70_000_000;
/** A larger budget counts as this, so that every call ends. The tables are full long before. */
const MAX_BUDGET = 2_000_000_000;
/** The DESC ends up with a cell for each of these, and a cell takes about 100 bytes. */
const MAX_CELLS_AND_SPAM = 1_000_000;

/**
 * Options for {@link solveLevel}.
 *
 * @category Solving
 */
export interface SolveOptions {
  /**
   * Most work to do, where 1 is about one square of a breadth-first search. The default, 70
   * million, takes a second or two. More than 2 billion, `Infinity` too, counts as 2 billion.
   */
  readonly budget?: number | undefined;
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
      /** No clearing has fewer moves. Where `moves` has just this many, that is the level's par. */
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
 * Whether a level can be cleared without respawn, and in how few moves. A small level gets a proof,
 * by A*. A large one gets the shortest clearing that a beam search finds, and a true lower bound.
 *
 * The same level and budget always give the same answer, and a larger budget never gives a worse
 * one. Which clearing it gives may differ between releases. Spam that is walled off is
 * `'impossible'` at any budget. It gives up on more than a million cells and spam together.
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
 * @throws {@link DescError} `'bad-argument'` for a negative budget, and as {@link DescWorld}'s
 * constructor does for the level.
 * @category Solving
 */
export function solveLevel(level: LevelSource, options?: SolveOptions | undefined): Solution {
  const start = checkLevel(level);
  const given = optional(checkOptions(options).budget, 'budget', checkLimit) ?? DEFAULT_BUDGET;
  const limit = Math.min(given, MAX_BUDGET);
  if ((start.body?.length ?? 0) > MAX_CELLS_AND_SPAM) return { outcome: 'gave-up', visited: 0 };

  const board = new Board(start);
  const { grid, desc } = board;
  if (grid.spam === 0) return { outcome: 'found', moves: [], lowerBound: 0, visited: 0 };
  const scratch = new Scratch(grid);
  if (countWalledOff(board, scratch) > 0) return { outcome: 'impossible', visited: 0 };
  if (desc.length + grid.spam > MAX_CELLS_AND_SPAM) return { outcome: 'gave-up', visited: 0 };

  const budget = new Budget(limit);
  const solver = new Solver(board, scratch, budget);
  solver.solve();
  const { best, lowerBound } = solver;
  const visited = Math.min(Math.ceil(budget.spent), limit);
  if (best !== undefined) return { outcome: 'found', moves: best.map(toMove), lowerBound, visited };
  return { outcome: lowerBound === Infinity ? 'impossible' : 'gave-up', visited };
}
