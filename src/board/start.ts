import { DescError } from '../support/errors.js';
import type { IndexedLevel } from './indexed-level.js';
import type { PaddedGrid, SquareIndex } from './padded-grid.js';
import { formatPoint } from './point.js';
import { EMPTY, SPAM, WALL } from './square.js';

/** The squares that the DESC covers when a level begins, front first. */
export function startingBody({ grid, body, start }: IndexedLevel): readonly SquareIndex[] {
  if (body !== undefined) return body;
  return start === undefined ? firstOpenPair(grid) : bodyAtStart(grid, start);
}

function bodyAtStart(grid: PaddedGrid, start: SquareIndex): SquareIndex[] {
  const neighbors = grid.offsets.map((offset) => start + offset);
  const back =
    neighbors.find((index) => grid.squareAt(index) === EMPTY) ??
    neighbors.find((index) => grid.squareAt(index) === SPAM);
  if (back === undefined || grid.squares[start] === WALL) {
    const place = formatPoint(grid.pointAt(start));
    throw new DescError(
      'bad-level',
      `the DESC needs an open start with an open square beside it, but ${place} is a wall or walled in`,
    );
  }
  return [start, back];
}

function firstOpenPair({ squares, stride, width }: PaddedGrid): SquareIndex[] {
  // In a single column no squares are side by side, so the DESC starts upright.
  const offset = width === 1 ? stride : 1;
  for (let back = stride; back < squares.length - stride; back++) {
    if (squares[back] !== WALL && squares[back + offset] !== WALL) return [back + offset, back];
  }
  throw new DescError(
    'bad-level',
    'the DESC needs a body, a start, or two open squares side by side, but the level has none',
  );
}
