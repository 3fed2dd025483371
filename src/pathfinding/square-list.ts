import type { PaddedGrid, SquareIndex } from '../board/padded-grid.js';
import { WALL } from '../board/square.js';
import { checkOptions } from '../support/checks.js';
import type { Scratch } from './scratch.js';

/** The starts or the goals of a search. */
export type SquareList = SquareIndex[] | Int32Array;

/** A plain array is quicker to make. A typed array is smaller, and lies outside the heap. */
const MAX_PLAIN_LENGTH = 10_000;

/**
 * The squares that a caller's point or list of points names, each once. The scratch's marks find the
 * repeats, because a Set of millions of squares would fill the heap.
 */
export function distinctSquares(
  scratch: Scratch,
  points: unknown,
  name: string,
  walls: 'keep walls' | 'skip walls',
): SquareList {
  const { grid } = scratch;
  const list = listOfPoints(points);
  const most = Math.min(list.length, grid.area);
  const squares = most <= MAX_PLAIN_LENGTH ? new Array<SquareIndex>(most) : new Int32Array(most);
  let count = 0;
  scratch.clear();
  for (const point of list) {
    const square = grid.locate(point, name);
    const isRepeat = scratch.depthOf(square) === 0;
    if (isRepeat || (grid.squares[square] === WALL && walls === 'skip walls')) continue;
    scratch.markStart(square);
    squares[count++] = square;
  }
  return count === most ? squares : squares.slice(0, count);
}

/** The squares of a caller's `blocked` option. */
export function blockedSquares(grid: PaddedGrid, options: unknown): SquareIndex[] {
  const { blocked } = checkOptions(options);
  return blocked === undefined ? [] : grid.locateAll(blocked, 'blocked');
}

/** A caller's point or points, unchecked. A pair of numbers is one point, wrongly written. */
export function listOfPoints(points: unknown): readonly unknown[] {
  return Array.isArray(points) && typeof points[0] !== 'number' ? points : [points];
}
