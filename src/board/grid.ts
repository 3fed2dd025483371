import {
  badArgument,
  type Callback,
  checkArrayLike,
  checkFunction,
  checkNoExtra,
  isObject,
  optional,
} from '../support/checks.js';
import { exposeContents } from '../support/contents.js';
import { Printable } from '../support/printable.js';
import { toNativeText } from './native-text.js';
import { emptyGrid, fillFromBytes, PaddedGrid } from './padded-grid.js';
import { checkPoint, type Point } from './point.js';
import { COVERED, checkSquare, EMPTY, isSquare, SPAM, type Square, WALL } from './square.js';

/**
 * A grid that can be read but not changed. The library makes these; do not implement the
 * interface, because it may gain members.
 *
 * @category Grid
 */
export interface ReadonlyGrid {
  /** The number of columns. */
  readonly width: number;
  /** The number of rows. */
  readonly height: number;
  /** Whether the point is on the grid. */
  contains(point: Point): boolean;
  /**
   * What is at the point.
   *
   * @throws {@link DescError} `'out-of-bounds'` for a point off the grid.
   */
  get(point: Point): Square;
  /** How many squares are of that kind, in O(1). */
  count(square: Square): number;
  /** Where that kind of square is, in reading order. */
  pointsOf(square: Square): Point[];
  /** A row-major copy of the squares. */
  toBytes(): Uint8Array;
  /** An independent copy that can be changed. */
  clone(): Grid;
  /** Native level text, which `console.log` shows too. */
  toString(): string;
}

/** Each grid's storage. It is no field, so that a caller with a read-only view cannot reach it. */
const paddedGrids = new WeakMap<object, PaddedGrid>();

/** A live, read-only window on a grid's storage. */
export class GridView extends Printable implements ReadonlyGrid {
  readonly #grid: PaddedGrid;

  /** @internal */
  constructor(grid: PaddedGrid) {
    super();
    this.#grid = grid;
    paddedGrids.set(this, grid);
    exposeContents(this);
  }

  get width(): number {
    return this.#grid.width;
  }

  get height(): number {
    return this.#grid.height;
  }

  contains(point: Point): boolean {
    return this.#grid.contains(checkPoint(point, 'point'));
  }

  get(point: Point): Square {
    return this.#grid.squareAt(this.#grid.locate(point, 'point'));
  }

  count(square: Square): number {
    if (arguments.length === 2) checkNoExtra(arguments[1], 'count', 'Call it once for each kind.');
    const { area, walls, spam } = this.#grid;
    if (checkSquare(square, 'square') === WALL) return walls;
    return square === SPAM ? spam : area - walls - spam;
  }

  pointsOf(square: Square): Point[] {
    if (arguments.length === 2)
      checkNoExtra(arguments[1], 'pointsOf', 'Call it once for each kind.');
    const grid = this.#grid;
    return grid.indexesOf(checkSquare(square, 'square')).map((index) => grid.pointAt(index));
  }

  toBytes(): Uint8Array {
    const bytes = this.#grid.writeSquares(new Uint8Array(this.#grid.area));
    for (let at = 0; at < bytes.length; at++) if (bytes[at] === COVERED) bytes[at] = EMPTY;
    return bytes;
  }

  clone(): Grid {
    return toPublicGrid(this.#grid.copy());
  }

  override toString(): string {
    return toNativeText({ grid: this.#grid });
  }

  /**
   * The grid's native text, for `JSON.stringify`. A level that has been through JSON is still a
   * {@link LevelSource}, in this and every later release.
   */
  toJSON(): string {
    return toNativeText({ grid: this.#grid });
  }

  /** @internal */
  toContents(): string {
    return toNativeText({ grid: this.#grid });
  }

  /** @internal A view and a Grid have one tag, so that test libraries find them equal. */
  get [Symbol.toStringTag](): string {
    return 'Grid';
  }
}

/**
 * A rectangle of squares, one byte each, in a typed array. It holds at most 2²⁴ of them.
 *
 * @example
 * ```js
 * import { Grid, Square } from 'desc-sim';
 *
 * const grid = new Grid(4, 1);
 * grid.set({ x: 1, y: 0 }, Square.Wall);
 * grid.set({ x: 3, y: 0 }, Square.Spam);
 * console.log(grid); // .#.$
 * ```
 *
 * @category Grid
 */
export class Grid extends GridView implements ReadonlyGrid {
  readonly #grid: PaddedGrid;

  /**
   * Makes an empty grid.
   *
   * @throws {@link DescError} `'bad-argument'` unless both sides are whole numbers, 1 or more;
   * `'too-large'` past 2²⁴ squares.
   */
  constructor(width: number, height: number);
  /** @internal */
  constructor(grid: PaddedGrid);
  constructor(width: number | PaddedGrid, height?: number) {
    checkNoExtra(arguments[2], 'new Grid', 'Fill a grid with set, or use Grid.fromRows.');
    if (Array.isArray(width)) throw badArgument('width', 'a number', width, gridHint(width));
    const grid = width instanceof PaddedGrid ? width : emptyGrid(width, height);
    super(grid);
    this.#grid = grid;
  }

  /**
   * Makes a grid in which `rows[y][x]` is the square at (x, y).
   *
   * @example
   * ```js
   * import { Grid, Square } from 'desc-sim';
   *
   * const tiles = [['grass', 'water', 'road']];
   * const toSquare = (tile) => (tile === 'water' ? Square.Wall : Square.Empty);
   * console.log(Grid.fromRows(tiles, toSquare)); // .#.
   * ```
   *
   * @param rows - Arrays, typed arrays or strings, all of one length.
   * @param toSquare - Turns one of your tiles into a {@link Square}. Without it, each tile must be
   * a square already: 0 for empty, 1 for a wall, or 2 for spam.
   * @throws {@link DescError} `'bad-argument'` for uneven rows, or a value that is no square.
   */
  static fromRows<Tile = number>(
    rows: readonly ArrayLike<Tile>[],
    toSquare?: ((tile: Tile, x: number, y: number) => Square) | undefined,
  ): Grid {
    // As a callback of `map`, it is given an index and the list.
    if (Array.isArray(arguments[2])) return gridOfRows(rows, undefined);
    checkNoExtra(arguments[2], 'Grid.fromRows');
    return gridOfRows(rows, optional(toSquare, 'toSquare', checkFunction));
  }

  /**
   * Makes a grid from row-major squares, as `toBytes` gives them.
   *
   * @throws {@link DescError} `'bad-argument'` for a wrong length, or a value that is no square.
   */
  static fromBytes(width: number, height: number, bytes: ArrayLike<number>): Grid {
    checkNoExtra(arguments[3], 'Grid.fromBytes', 'To map tiles of your own, use Grid.fromRows.');
    return toPublicGrid(fillFromBytes(emptyGrid(width, height), bytes));
  }

  /**
   * Changes one square.
   *
   * @throws {@link DescError} `'out-of-bounds'` for a point off the grid.
   */
  set(point: Point, square: Square): void {
    this.#grid.set(this.#grid.locate(point, 'point'), checkSquare(square, 'square'));
  }
}

function gridOfRows(value: unknown, toSquare: Callback | undefined): Grid {
  const rows = checkArrayLike(value, 'rows');
  const rowAt = (y: number): ArrayLike<unknown> =>
    typeof rows[y] === 'string' ? [...rows[y]] : checkArrayLike(rows[y], `rows[${y}]`);
  const grid = emptyGrid(rowAt(0).length, rows.length);
  for (let y = 0; y < grid.height; y++) {
    const row = rowAt(y);
    if (row.length !== grid.width) {
      throw badArgument(`rows[${y}].length`, `${grid.width}, like the first row's`, row.length);
    }
    for (let x = 0; x < grid.width; x++) {
      const square = toSquare ? toSquare(row[x], x, y) : row[x];
      if (!isSquare(square)) {
        const name = toSquare ? `toSquare(rows[${y}][${x}])` : `rows[${y}][${x}]`;
        const hint =
          'Write Grid.fromRows(rows, (tile) => isSolid(tile) ? Square.Wall : Square.Empty).';
        throw badArgument(name, 'a Square: 0, 1 or 2', square, hint);
      }
      grid.set(grid.indexOf(x, y), square);
    }
  }
  return toPublicGrid(grid);
}

/** The Grid takes over the storage, without a copy. */
export function toPublicGrid(grid: PaddedGrid): Grid {
  return new Grid(grid);
}

/** A grid's own storage, to read. A grid from the other build (ESM or CommonJS) is copied. */
export function paddedGridOf(grid: unknown): PaddedGrid {
  const padded = paddedGrids.get(grid as object);
  if (padded !== undefined) return padded;
  if (!isObject(grid) || typeof grid.toBytes !== 'function') {
    throw badArgument(
      'grid',
      'a Grid, such as the grid of a level or a world',
      grid,
      gridHint(grid),
    );
  }
  return fillFromBytes(emptyGrid(grid.width, grid.height), grid.toBytes());
}

/** Advice for a caller who passed something else, such as text or a matrix, in place of a grid. */
export function gridHint(value: unknown): string | undefined {
  if (typeof value === 'string') return 'Read text with parseLevel(text).grid.';
  if (ArrayBuffer.isView(value) || value instanceof ArrayBuffer) {
    return "Read a file's bytes with parseLevel(bytes), or squares with Grid.fromBytes.";
  }
  if (Array.isArray(value)) {
    return typeof value[0] === 'string'
      ? "Read rows of text with parseLevel(rows.join('\\n'))."
      : 'Turn a matrix into a grid with Grid.fromRows(rows, toSquare).';
  }
  return isObject(value) && 'grid' in value ? 'Pass its .grid.' : undefined;
}
