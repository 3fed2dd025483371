import type { ReadonlyDesc } from '../board/desc.js';
import { paddedGridOf, type ReadonlyGrid } from '../board/grid.js';
import { MOVE_INDEXES, type Move, type MoveIndex, toMove } from '../board/move.js';
import type { SquareIndex } from '../board/padded-grid.js';
import { SPAM } from '../board/square.js';
import { checkDesc } from '../pathfinding/check-desc.js';
import { GridBfs, WALLS_ONLY } from '../pathfinding/grid-bfs.js';
import type { Scratch } from '../pathfinding/scratch.js';
import { withScratch } from '../pathfinding/scratch-cache.js';
import { checkBoolean, checkLimit, checkOptions, optional } from '../support/checks.js';
import { DEFAULT_MAX_POSITIONS } from './reposition/find-reposition.js';
import { firstMovesOfRepositionings } from './reposition/first-moves.js';

/**
 * Options for {@link bestMoves}.
 *
 * @category Pathfinding
 */
export interface BestMovesOptions {
  /**
   * Whether to grade a DESC that has no direct path. If so, the answer there is every move that
   * begins a shortest repositioning. Default false.
   */
  readonly reposition?: boolean | undefined;
  /**
   * The most positions to visit in search of a repositioning, as for {@link findReposition}.
   * Default 200,000. Once one is found, each other first move is checked in full, whatever the
   * budget.
   */
  readonly budget?: number | undefined;
}

/**
 * Finds every move that begins a shortest direct path. These are the answers that a grader should
 * accept. They come in the order of {@link MOVES}. It takes about twice as long as
 * {@link findSpamPath}, and throws the same errors.
 *
 * A stuck DESC has no direct path. To grade its moves too, set `reposition`.
 *
 * @example
 * ```js
 * import { bestMoves, DescWorld } from 'desc-sim';
 *
 * const { grid, desc } = new DescWorld(`
 *   >@.
 *   ..$
 * `);
 * console.log(bestMoves(grid, desc).map((move) => move.direction)); // [ 'right', 'down' ]
 *
 * const stuck = new DescWorld(`
 *   ###$###
 *   .>>>@..
 * `);
 * console.log(bestMoves(stuck.grid, stuck.desc).length); // 0
 * console.log(bestMoves(stuck.grid, stuck.desc, { reposition: true })[0].head); // back
 * ```
 *
 * @returns The moves, or `[]` if neither head has a direct path. With `reposition`, `[]` means
 * either that no move is right or that the search gave up. To tell which, call
 * {@link findReposition} with the same budget. Its outcome is then `'impossible'` or `'gave-up'`.
 * @category Pathfinding
 */
export function bestMoves(
  grid: ReadonlyGrid,
  desc: ReadonlyDesc,
  options?: BestMovesOptions | undefined,
): Move[] {
  const padded = paddedGridOf(grid);
  const { body } = checkDesc(padded, desc);
  const given = checkOptions(options, ['reposition', 'budget']);
  const reposition = optional(given.reposition, 'reposition', checkBoolean) ?? false;
  const maxPositions = optional(given.budget, 'budget', checkLimit) ?? DEFAULT_MAX_POSITIONS;
  return withScratch(padded, (scratch) => {
    const direct = firstMovesOfDirectPaths(scratch, body);
    if (direct.length > 0 || !reposition) return direct;
    return firstMovesOfRepositionings(scratch, body, maxPositions);
  }).map(toMove);
}

/**
 * Uses two breadth-first searches. The first goes out from the heads, and finds all the spam that
 * is nearest. The second comes back from that spam.
 */
function firstMovesOfDirectPaths(scratch: Scratch, body: readonly SquareIndex[]): MoveIndex[] {
  const { grid } = scratch;
  const heads = [body[0], body[body.length - 1]];
  const out = new GridBfs(scratch, heads, WALLS_ONLY, body);
  const isSpam = (square: SquareIndex): boolean => out.depth > 0 && grid.squares[square] === SPAM;
  if (grid.spam === 0 || out.searchUntil(isSpam) === undefined) return [];

  // If the nearest spam is 5 steps from a head, a best move lands on a square that is 4 steps from
  // it.
  const back = new GridBfs(scratch, out.frontier.filter(isSpam), WALLS_ONLY, body);
  while (back.depth < out.depth - 1) back.nextLayer();
  const targets = heads.flatMap((head) => grid.offsets.map((offset) => head + offset));
  return MOVE_INDEXES.filter((move) => scratch.depthOf(targets[move]) === back.depth);
}
