import type { ReadonlyDesc } from '../../board/desc.js';
import { paddedGridOf, type ReadonlyGrid } from '../../board/grid.js';
import { type Move, toMove } from '../../board/move.js';
import { checkDesc } from '../../pathfinding/check-desc.js';
import { withScratch } from '../../pathfinding/scratch-cache.js';
import { checkLimit, checkOptions, optional } from '../../support/checks.js';
import { searchReposition } from './ida-star.js';

export const DEFAULT_MAX_POSITIONS = 200_000;

/**
 * Options for {@link findReposition}.
 *
 * @category Pathfinding
 */
export interface RepositionOptions {
  /** The most positions to visit before giving up. Default 200,000. */
  readonly budget?: number | undefined;
}

/**
 * The answer of {@link findReposition}.
 *
 * @category Pathfinding
 */
export type RepositionResult =
  | {
      /** A plan was found. */
      readonly outcome: 'found';
      /** A shortest plan; empty where a head has a direct path already. */
      readonly moves: Move[];
      /** The positions expanded, over all rounds: what `budget` limits. */
      readonly visited: number;
    }
  | {
      /** `'impossible'` is a proof that there is no plan; `'gave-up'` means the budget ran out. */
      readonly outcome: 'impossible' | 'gave-up';
      /** The positions expanded, over all rounds: what `budget` limits. */
      readonly visited: number;
    };

/**
 * Frees a stuck DESC: it finds the fewest moves after which a head has a direct path to spam. The
 * search is iterative deepening with a heuristic (IDA*).
 *
 * It begins with a breadth-first search of the grid. After that, each position takes O(1) time and
 * memory, whatever the grid's size or the body's length. But there can be exponentially many
 * positions, so it has a budget. Which of several shortest plans it gives may differ between
 * releases.
 *
 * @example
 * ```js
 * import { DescWorld, findReposition } from 'desc-sim';
 *
 * const { grid, desc } = new DescWorld(`
 *   ..#$#..
 *   .>>>>@.
 * `);
 * const result = findReposition(grid, desc);
 * if (result.outcome === 'found') console.log(result.moves.length); // 2
 * ```
 *
 * @throws {@link DescError} `'bad-argument'` for a negative budget. A bad DESC throws what it would
 * in {@link findSpamPath}.
 * @category Pathfinding
 */
export function findReposition(
  grid: ReadonlyGrid,
  desc: ReadonlyDesc,
  options?: RepositionOptions | undefined,
): RepositionResult {
  const padded = paddedGridOf(grid);
  const { body } = checkDesc(padded, desc);
  // One object may serve this search and `bestMoves`.
  const { budget } = checkOptions(options, ['budget', 'reposition']);
  const maxPositions = optional(budget, 'budget', checkLimit) ?? DEFAULT_MAX_POSITIONS;
  const { plan, visited } = withScratch(padded, (scratch) =>
    searchReposition(scratch, body, maxPositions),
  );
  if (typeof plan === 'string') return { outcome: plan, visited };
  return { outcome: 'found', moves: plan.map(toMove), visited };
}
