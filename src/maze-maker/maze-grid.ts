import type { IndexedLevel } from '../board/indexed-level.js';
import { emptyGrid, type PaddedGrid, type SquareIndex } from '../board/padded-grid.js';
import { formatPoint } from '../board/point.js';
import { EMPTY, SPAM, WALL } from '../board/square.js';
import { checkMazeSize } from '../levels/maze-size.js';
import { checkOptions } from '../support/checks.js';
import { DescError } from '../support/errors.js';

/** The squares of a maze, and which of them a stroke may change. */
export class MazeGrid {
  readonly grid: PaddedGrid;
  readonly start: SquareIndex;
  readonly finish: SquareIndex;

  /** Takes over the grid. It removes the spam, but never a wall. */
  constructor({ grid, start, finish }: IndexedLevel) {
    this.grid = grid;
    grid.forEachSquare((square) => {
      if (grid.squares[square] === SPAM) grid.set(square, EMPTY);
    });
    this.start = start ?? placeMarker(grid, 'start', finish);
    this.finish = finish ?? placeMarker(grid, 'finish', this.start);
    for (const marker of ['start', 'finish'] as const) {
      if (grid.squares[this[marker]] !== WALL) continue;
      const place = formatPoint(grid.pointAt(this[marker]));
      throw new DescError(
        'bad-level',
        `the ${marker}, ${place}, is a wall. Put it on an open square.`,
      );
    }
  }

  isEditable(square: SquareIndex): boolean {
    return square !== this.start && square !== this.finish && !isInRing(this.grid, square);
  }
}

/** The inner top left for the start, and the inner bottom right for the finish. */
function usualSquare(grid: PaddedGrid, marker: 'start' | 'finish'): SquareIndex {
  return marker === 'start' ? grid.indexOf(1, 1) : grid.indexOf(grid.width - 2, grid.height - 2);
}

/**
 * The usual square, if it is free. Else the start takes the first open square, and the finish the
 * last. If the other marker has the usual square, this one goes to the far end instead.
 */
function placeMarker(
  grid: PaddedGrid,
  marker: 'start' | 'finish',
  other: SquareIndex | undefined,
): SquareIndex {
  const usual = usualSquare(grid, marker);
  const isFree = (square: SquareIndex) => square !== other && grid.squares[square] === EMPTY;
  if (Math.min(grid.width, grid.height) >= 3 && isFree(usual)) return usual;
  const takesLast = usual === other ? marker === 'start' : marker === 'finish';
  let chosen: SquareIndex | undefined;
  grid.forEachSquare((square) => {
    if (isFree(square) && (chosen === undefined || takesLast)) chosen = square;
  });
  if (chosen !== undefined) return chosen;
  throw new DescError('bad-level', `the maze has no open square for its ${marker}. Remove a wall.`);
}

/** An open field inside a ring of walls. */
export function emptyMazeGrid(size: unknown): MazeGrid {
  const hint = 'Open a level with MazeMaker.fromLevel.';
  const { width, height } = checkMazeSize(checkOptions(size, ['width', 'height'], hint));
  const grid = emptyGrid(width, height);
  grid.forEachSquare((square) => {
    if (isInRing(grid, square)) grid.set(square, WALL);
  });
  return new MazeGrid({
    grid,
    start: usualSquare(grid, 'start'),
    finish: usualSquare(grid, 'finish'),
  });
}

function isInRing(grid: PaddedGrid, square: SquareIndex): boolean {
  const { x, y } = grid.pointAt(square);
  return x === 0 || y === 0 || x === grid.width - 1 || y === grid.height - 1;
}
