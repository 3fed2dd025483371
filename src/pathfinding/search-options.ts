import type { PaddedGrid, SquareIndex } from '../board/padded-grid.js';
import type { Point } from '../board/point.js';
import { checkOptions } from '../support/checks.js';
import { locateEach } from './square-list.js';

/**
 * Options for {@link findPath}, {@link distanceMap} and {@link pathProblem}.
 *
 * @category Pathfinding
 */
export interface SearchOptions {
  /**
   * Obstacles besides walls, such as a world's `desc`. A start may be among them; any other blocked
   * square is never entered.
   */
  readonly blocked?: Iterable<Point> | undefined;
}

/** The squares of a caller's `blocked` option. */
export function blockedSquares(grid: PaddedGrid, options: unknown): SquareIndex[] {
  const { blocked } = checkOptions(options);
  return blocked === undefined ? [] : locateEach(grid, blocked, 'blocked');
}
