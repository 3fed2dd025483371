import type { ReadonlyDesc } from '../board/desc.js';
import { paddedGridOf, type ReadonlyGrid } from '../board/grid.js';
import { type Move, movesAlong, toMove } from '../board/move.js';
import { checkNoExtra } from '../support/checks.js';
import { checkDesc } from './check-desc.js';
import { GridBfs, WALLS_ONLY } from './grid-bfs.js';
import { withScratch } from './scratch-cache.js';

/**
 * Finds a shortest direct path from either head to any spam, by breadth-first search (BFS). A path
 * is direct if it crosses none of the DESC's present cells.
 *
 * Ties go to the dominant head. After that they go to up, right, down and left, move by move. That
 * order is the same in every release.
 *
 * Its time grows with the body's length and with the squares that it visits.
 *
 * @example
 * ```js
 * import { DescWorld, findSpamPath } from 'desc-sim';
 *
 * const { grid, desc } = new DescWorld('$>@..$');
 * console.log(findSpamPath(grid, desc)); // [ { head: 'back', direction: 'left' } ]
 * ```
 *
 * @returns The moves, all by one head, or `undefined` if neither head has a direct path.
 * @throws {@link DescError} `'out-of-bounds'` for a cell off the grid; `'bad-argument'` for a cell
 * on a wall or on another cell.
 * @category Pathfinding
 */
export function findSpamPath(grid: ReadonlyGrid, desc: ReadonlyDesc): Move[] | undefined {
  checkNoExtra(arguments[2], 'findSpamPath');
  const padded = paddedGridOf(grid);
  const { body, dominant } = checkDesc(padded, desc);
  if (padded.spam === 0) return undefined;
  const [front, back] = [body[0], body[body.length - 1]];
  const heads = dominant === 'front' ? [front, back] : [back, front];
  return withScratch(padded, (scratch) => {
    const spam = new GridBfs(scratch, heads, WALLS_ONLY, body).searchForSpam();
    if (spam === undefined) return undefined;
    const path = scratch.pathTo(spam);
    return movesAlong(padded, path, path[0] === front ? 'front' : 'back').map(toMove);
  });
}
