import { MAX_SQUARES, type PaddedGrid, type SquareIndex } from '../board/padded-grid.js';
import { WALL } from '../board/square.js';
import { checkIterable, isObject } from '../support/checks.js';
import { DescError } from '../support/errors.js';
import type { Scratch } from './scratch.js';

/** The starts or the goals of a search. */
export type SquareList = SquareIndex[] | Int32Array;

/** A plain array is quicker to make. A longer list is a typed array, which takes less memory. */
const MAX_PLAIN_LENGTH = 10_000;

/** The squares of a caller's points. An iterable that never ends is refused, as too large. */
export function locateEach(grid: PaddedGrid, points: unknown, name: string): SquareIndex[] {
  const squares: SquareIndex[] = [];
  for (const point of checkIterable(points, name)) {
    if (squares.push(grid.locate(point, name)) <= MAX_SQUARES) continue;
    throw new DescError(
      'too-large',
      `${name} may have at most ${MAX_SQUARES} points, but has more`,
    );
  }
  return squares;
}

/** The squares of an argument that may be one point or many. Repeats are kept. */
export function locateOneOrMany(grid: PaddedGrid, points: unknown, name: string): SquareList {
  if (!isList(points)) return [grid.locate(points, name)];
  if (Array.isArray(points) && points.length > MAX_PLAIN_LENGTH && points.length <= MAX_SQUARES) {
    return new Int32Array(points.length).map((_, at) => grid.locate(points[at], name));
  }
  return locateEach(grid, points, name);
}

function isList(points: unknown): boolean {
  // A pair of numbers is one point, wrongly written.
  if (Array.isArray(points)) return typeof points[0] !== 'number';
  // A game engine's vector may be iterable too, but it has an x.
  return isObject(points) && points.x === undefined && Symbol.iterator in points;
}

/**
 * The squares of a caller's point or points, each square once. The scratch's marks find the repeats,
 * because a Set of millions of squares would fill the heap.
 */
export function distinctSquares(
  scratch: Scratch,
  points: unknown,
  name: string,
  walls: 'keep walls' | 'skip walls',
): SquareList {
  const { grid } = scratch;
  const squares = locateOneOrMany(grid, points, name);
  let count = 0;
  scratch.clear();
  for (const square of squares) {
    const isRepeat = scratch.depthOf(square) === 0;
    if (isRepeat || (grid.squares[square] === WALL && walls === 'skip walls')) continue;
    scratch.markStart(square);
    squares[count++] = square;
  }
  return count === squares.length ? squares : squares.slice(0, count);
}
