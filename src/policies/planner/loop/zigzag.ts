import type { PaddedGrid } from '../../../board/padded-grid.js';
import { type DirectionIndex, DOWN, LEFT, RIGHT, UP } from '../../../board/point.js';
import type { Memory } from '../../memory.js';

/**
 * A loop for a board without walls, which needs no search. It goes right and left by turns, and
 * comes home up the first column. If the height is odd, it dips into the last row on its way left.
 *
 *     → → → ↓      → → → ↓      → → → → ↓
 *     ↑ ↓ ← ←      ↑ ↓ ← ↓      ↑ ↓ ← ↓ ←
 *     ↑ → → ↓      ↑ ← ↑ ←      ↑ ← ↑ ← .
 *     ↑ ← ← ←
 *
 * **It passes every square, but misses one if both sides are odd.** No loop does better: its squares
 * are black and white by turns, as on a chessboard, so their number is even. The default start lies
 * on its first two squares. Both sides must be 2 or more.
 */
export function zigzag({ width, height, area }: PaddedGrid): Memory {
  const directions = new Uint8Array(area - (area % 2));
  let made = 0;
  const go = (direction: DirectionIndex, steps = 1): void => {
    directions.fill(direction, made, made + steps);
    made += steps;
  };
  go(RIGHT);
  for (let rowsLeft = height; rowsLeft > 1; rowsLeft -= 2) {
    go(RIGHT, width - 2);
    go(DOWN);
    for (let x = width - 1; x > 0; x--) {
      const dips = rowsLeft === 3 && x % 2 === 1;
      if (dips) go(DOWN);
      go(x === 1 && rowsLeft > 3 ? DOWN : LEFT);
      if (dips) go(UP);
    }
  }
  go(UP, directions.length - made);
  return { start: { x: 0, y: 0 }, directions };
}
