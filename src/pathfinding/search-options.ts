import type { PaddedGrid, SquareIndex } from '../board/padded-grid.js';
import type { Point } from '../board/point.js';
import { locateEach } from './square-list.js';

/**
 * Options for {@link findPath}, {@link distanceMap} and {@link pathProblem}.
 *
 * @category Pathfinding
 */
export interface SearchOptions {
  /**
   * Squares that a path may not enter, besides the walls. A world's `desc` is one such list. A path
   * may still start on a blocked square.
   */
  readonly blocked?: Iterable<Point> | undefined;
}

/** The squares of a caller's `blocked` option. */
export function blockedSquares(grid: PaddedGrid, blocked: unknown): SquareIndex[] {
  return blocked === undefined ? [] : locateEach(grid, blocked, 'blocked');
}
