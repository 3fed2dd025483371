import type { PaddedGrid, SquareIndex } from '../../board/padded-grid.js';
import { type Box, distanceTransform } from '../distance-transform.js';
import { GridBfs, WALLS_ONLY } from '../grid-bfs.js';
import type { Scratch } from '../scratch.js';
import type { SquareList } from '../square-list.js';

/**
 * The plain method for the `closest` option. A breadth-first search visits every square that the
 * starts can reach, and the square nearest a goal wins. **Among squares equally near a goal, the
 * one with the shortest path wins.**
 *
 *     1 0 1 2 # G      The digits are depths. The 2 at the top is nearest G.
 *     2 1 2 3 # #
 */
export function floodToClosest(
  scratch: Scratch,
  starts: SquareList,
  goals: SquareList,
  blocked: readonly SquareIndex[],
): SquareIndex {
  const { grid, queue } = scratch;
  const bfs = new GridBfs(scratch, starts, WALLS_ONLY, blocked);
  bfs.searchEverywhere();
  const reached = queue.subarray(0, bfs.expanded);

  let best = starts[0];
  let bestDistance = Infinity;
  function consider(square: SquareIndex, distance: number): void {
    if (distance > bestDistance) return;
    if (distance === bestDistance && scratch.depthOf(square) >= scratch.depthOf(best)) return;
    best = square;
    bestDistance = distance;
  }

  const box = boxAround(grid, reached);
  if (reached.length * goals.length <= box.width * box.height) {
    // There are few pairs of a square and a goal, so measure each.
    for (const goal of goals) {
      for (const square of reached) consider(square, grid.manhattan(square, goal));
    }
    return best;
  }
  // With many pairs, a table of distances is quicker. The table can overwrite the queue, because
  // the marks also tell which squares were reached.
  const distances = distanceTransform(grid, goals, box, queue);
  for (let y = 0; y < box.height; y++) {
    for (let x = 0; x < box.width; x++) {
      const square = grid.indexOf(box.left + x, box.top + y);
      if (scratch.depthOf(square) >= 0) consider(square, distances[y * box.width + x]);
    }
  }
  return best;
}

function boxAround(grid: PaddedGrid, squares: Int32Array): Box {
  let [left, top, right, bottom] = [grid.width, grid.height, 0, 0];
  for (let at = 0; at < squares.length; at++) {
    const x = grid.xOf(squares[at]);
    const y = grid.yOf(squares[at]);
    left = Math.min(left, x);
    right = Math.max(right, x);
    top = Math.min(top, y);
    bottom = Math.max(bottom, y);
  }
  return { left, top, width: right - left + 1, height: bottom - top + 1 };
}
