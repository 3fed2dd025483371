import type { IndexedLevel } from '../board/indexed-level.js';
import { emptyGrid, type PaddedGrid, type SquareIndex } from '../board/padded-grid.js';
import { EMPTY, SPAM, WALL } from '../board/square.js';
import { checkMazeSize } from '../levels/maze-size.js';
import { checkOptions } from '../support/checks.js';
import { DescError } from '../support/errors.js';

/** The squares of a maze, and which of them a stroke may change. */
export class MazeGrid {
  readonly grid: PaddedGrid;
  readonly start: SquareIndex;
  readonly finish: SquareIndex;

  /** Takes over the grid. A missing marker gets its usual square, which is made empty. */
  constructor({ grid, start, finish }: IndexedLevel) {
    const { width, height } = grid;
    if ((start === undefined || finish === undefined) && Math.min(width, height) < 3) {
      const allowed = 'a maze needs a start and a finish, or a size of at least 3×3 to place them';
      throw new DescError('bad-level', `${allowed}, but this level is ${width}×${height}`);
    }
    this.grid = grid;
    grid.forEachSquare((square) => {
      if (grid.squares[square] === SPAM) grid.set(square, EMPTY);
    });
    this.start = start ?? placeMarker(grid, grid.indexOf(1, 1), finish, 'last');
    this.finish = finish ?? placeMarker(grid, grid.indexOf(width - 2, height - 2), start, 'first');
    grid.set(this.start, EMPTY);
    grid.set(this.finish, EMPTY);
  }

  isEditable(square: SquareIndex): boolean {
    return square !== this.start && square !== this.finish && !isInRing(this.grid, square);
  }
}

/** The usual square, unless the other marker is there: then the first or last other open square. */
function placeMarker(
  grid: PaddedGrid,
  usual: SquareIndex,
  other: SquareIndex | undefined,
  end: 'first' | 'last',
): SquareIndex {
  if (usual !== other) return usual;
  let chosen: SquareIndex | undefined;
  grid.forEachSquare((square) => {
    if (square === other || grid.squares[square] === WALL) return;
    if (chosen === undefined || end === 'last') chosen = square;
  });
  return chosen ?? usual;
}

/** An open field inside a ring of walls. */
export function emptyMazeGrid(size: unknown): MazeGrid {
  const { width, height } = checkMazeSize(checkOptions(size, 'size'));
  const grid = emptyGrid(width, height);
  grid.forEachSquare((square) => {
    if (isInRing(grid, square)) grid.set(square, WALL);
  });
  return new MazeGrid({ grid });
}

function isInRing(grid: PaddedGrid, square: SquareIndex): boolean {
  const { x, y } = grid.pointAt(square);
  return x === 0 || y === 0 || x === grid.width - 1 || y === grid.height - 1;
}
