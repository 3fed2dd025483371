import type { PaddedGrid, SquareIndex } from '../board/padded-grid.js';
import { GridBfs, WALLS_ONLY } from './grid-bfs.js';
import type { Scratch } from './scratch.js';
import type { SquareList } from './square-list.js';

/** A rectangle of squares. */
interface Box {
  readonly left: number;
  readonly top: number;
  readonly width: number;
  readonly height: number;
}

/**
 * The plain method behind closest.ts: a breadth-first search floods all that the starts reach, and
 * the square nearest a goal wins. **Of squares equally near, the shallowest wins.**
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
  // The marks also tell what was reached, so the queue is free to hold the distances.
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

/**
 * The two-pass distance transform: the Manhattan distance from each square of the box to its nearest
 * goal, row by row, in O(box + goals). One pass carries distances right and down, and the other
 * carries them left and up.
 *
 *     . . . 2 - G      . . . 2      3 2 3 2      A goal outside the box counts from the
 *     . . . .          . . . 3      2 1 2 3      box's nearest square, plus the distance
 *     . G . .          . 0 1 2      1 0 1 2      between the two.
 *      the goals       one pass      both
 */
function distanceTransform(
  grid: PaddedGrid,
  goals: SquareList,
  { left, top, width, height }: Box,
  into: Int32Array,
): Int32Array {
  into.fill(grid.width + grid.height, 0, width * height); // Farther than any goal.
  const lower = (at: number, distance: number): void => {
    if (distance < into[at]) into[at] = distance;
  };
  for (const goal of goals) {
    const x = Math.min(Math.max(grid.xOf(goal) - left, 0), width - 1);
    const y = Math.min(Math.max(grid.yOf(goal) - top, 0), height - 1);
    lower(y * width + x, grid.manhattan(goal, grid.indexOf(left + x, top + y)));
  }
  for (let y = 0, at = 0; y < height; y++) {
    for (let x = 0; x < width; x++, at++) {
      if (x > 0) lower(at, into[at - 1] + 1);
      if (y > 0) lower(at, into[at - width] + 1);
    }
  }
  for (let y = height - 1, at = width * height - 1; y >= 0; y--) {
    for (let x = width - 1; x >= 0; x--, at--) {
      if (x < width - 1) lower(at, into[at + 1] + 1);
      if (y < height - 1) lower(at, into[at + width] + 1);
    }
  }
  return into;
}
