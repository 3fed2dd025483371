import type { SquareIndex } from '../board/padded-grid.js';
import type { Point } from '../board/point.js';
import { Entry, Mark, type Scratch } from './scratch.js';

/**
 * The points from a start to the square where the last search ended. Each mark names the step that
 * entered its square, so taking those steps backward leads to the start.
 *
 *     S → →      From the bottom right: up, left and left.
 *     ↓ # ↓
 *
 * A path can have 16 million points, which nearly fill a 1 GB heap. So the array is made at its
 * final size, which the end's depth gives, and is filled from the back.
 */
export function retrace(scratch: Scratch, end: SquareIndex): Point[] {
  const { marks, grid } = scratch;
  const path = new Array<Point>(scratch.depthOf(end) + 1);
  let { x, y } = grid.pointAt(end);
  for (let at = path.length - 1; at >= 0; at--) {
    path[at] = { x, y };
    const entry = marks[grid.indexOf(x, y)] & (Mark.PerDepth - 1);
    if (entry === Entry.Up) y++;
    else if (entry === Entry.Down) y--;
    else if (entry === Entry.Left) x++;
    else x--;
  }
  return path;
}
