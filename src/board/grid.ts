import { badArgument, checkArrayLike, isObject } from '../support/checks.js';
import { Printable } from '../support/printable.js';
import { formatLayout } from './native-text.js';
import { checkPoint, type Point } from './point.js';
import { COVERED, checkSquare, EMPTY, isSquare, SPAM, type Square, WALL } from './square.js';
import { emptyTerrain, fillFromBytes, Terrain } from './terrain.js';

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

/** Kept here rather than on the objects, so that no caller can write through a view. */
const terrains = new WeakMap<object, Terrain>();

/** A live, read-only window on a terrain. */
export class GridView extends Printable implements ReadonlyGrid {
  readonly #terrain: Terrain;

  /** @internal */
  constructor(terrain: Terrain) {
    super();
    this.#terrain = terrain;
    terrains.set(this, terrain);
  }

  get width(): number {
    return this.#terrain.width;
  }

  get height(): number {
    return this.#terrain.height;
  }

  contains(point: Point): boolean {
    return this.#terrain.contains(checkPoint(point, 'point'));
  }

  get(point: Point): Square {
    return this.#terrain.squareAt(this.#terrain.locate(point, 'point'));
  }

  count(square: Square): number {
    const { area, walls, spam } = this.#terrain;
    if (checkSquare(square, 'square') === WALL) return walls;
    return square === SPAM ? spam : area - walls - spam;
  }

  pointsOf(square: Square): Point[] {
    const terrain = this.#terrain;
    return terrain.indexesOf(checkSquare(square, 'square')).map((index) => terrain.pointAt(index));
  }

  toBytes(): Uint8Array {
    const bytes = this.#terrain.writeCodes(new Uint8Array(this.#terrain.area));
    for (let at = 0; at < bytes.length; at++) if (bytes[at] === COVERED) bytes[at] = EMPTY;
    return bytes;
  }

  clone(): Grid {
    return gridOn(this.#terrain.copy());
  }

  override toString(): string {
    return formatLayout({ terrain: this.#terrain });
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
  readonly #terrain: Terrain;

  /**
   * Makes an empty grid.
   *
   * @throws {@link DescError} `'bad-argument'` unless both sides are whole numbers, 1 or more;
   * `'too-large'` past 2²⁴ squares.
   */
  constructor(width: number, height: number);
  /** @internal */
  constructor(terrain: Terrain);
  constructor(width: number | Terrain, height?: number) {
    const terrain = width instanceof Terrain ? width : emptyTerrain(width, height);
    super(terrain);
    this.#terrain = terrain;
  }

  /**
   * Makes a grid in which `rows[y][x]` is the square at (x, y).
   *
   * @throws {@link DescError} `'bad-argument'` for uneven rows, or a value that is no square.
   */
  static fromRows(rows: readonly ArrayLike<number>[]): Grid {
    const { length: height } = checkArrayLike(rows, 'rows');
    const terrain = emptyTerrain(checkArrayLike(rows[0], 'rows[0]').length, height);
    for (let y = 0; y < height; y++) fillRow(terrain, y, checkArrayLike(rows[y], `rows[${y}]`));
    return gridOn(terrain);
  }

  /**
   * Makes a grid from row-major squares, as `toBytes` gives them.
   *
   * @throws {@link DescError} `'bad-argument'` for a wrong length, or a value that is no square.
   */
  static fromBytes(width: number, height: number, bytes: ArrayLike<number>): Grid {
    return gridOn(fillFromBytes(emptyTerrain(width, height), bytes));
  }

  /**
   * Changes one square.
   *
   * @throws {@link DescError} `'out-of-bounds'` for a point off the grid.
   */
  set(point: Point, square: Square): void {
    this.#terrain.set(this.#terrain.locate(point, 'point'), checkSquare(square, 'square'));
  }
}

function fillRow(terrain: Terrain, y: number, row: ArrayLike<unknown>): void {
  if (row.length !== terrain.width) {
    throw badArgument(`rows[${y}].length`, `${terrain.width}, like the first row's`, row.length);
  }
  for (let x = 0; x < terrain.width; x++) {
    const value = row[x];
    const square = isSquare(value) ? value : checkSquare(value, `rows[${y}][${x}]`);
    terrain.set(terrain.indexOf(x, y), square);
  }
}

/** A grid that takes over the terrain. */
export function gridOn(terrain: Terrain): Grid {
  return new Grid(terrain);
}

/** A grid's own storage, to read. A grid from the other build (ESM or CommonJS) is copied. */
export function terrainOf(grid: unknown): Terrain {
  const terrain = terrains.get(grid as object);
  if (terrain !== undefined) return terrain;
  if (!isObject(grid) || typeof grid.toBytes !== 'function') {
    throw badArgument('grid', 'a Grid, such as the grid of a level or a world', grid);
  }
  return fillFromBytes(emptyTerrain(grid.width, grid.height), grid.toBytes());
}
