import type { PaddedGrid, SquareIndex } from '../board/padded-grid.js';

/** A rectangle of squares. */
export interface Box {
  readonly left: number;
  readonly top: number;
  readonly width: number;
  readonly height: number;
}

/**
 * Makes a table of the Manhattan distance from each square of the box to its nearest goal, row by
 * row. This is the two-pass distance transform, and takes O(box + goals) time. The first pass
 * carries distances right and down. The second carries them left and up.
 *
 *     . . . 2 - G      . . . 2      3 2 3 2      A goal outside the box counts from the
 *     . . . .          . . . 3      2 1 2 3      box's nearest square, plus the distance
 *     . G . .          . 0 1 2      1 0 1 2      between the two.
 *      the goals       one pass      both
 */
export function distanceTransform(
  grid: PaddedGrid,
  goals: Iterable<SquareIndex>,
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
