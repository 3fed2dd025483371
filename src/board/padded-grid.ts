import { badArgument, checkArrayLike, checkWholeNumber } from '../support/checks.js';
import { DescError } from '../support/errors.js';
import {
  checkPoint,
  type DirectionIndex,
  DOWN,
  formatPoint,
  LEFT,
  type Point,
  RIGHT,
  UP,
} from './point.js';
import { COVERED, checkSquare, EMPTY, isSquare, SPAM, type Square, WALL } from './square.js';

export const MAX_SQUARES = 16_777_216;

/** Inside the library, a square is its index in a PaddedGrid. */
export type SquareIndex = number;

/**
 * The storage behind a grid: one byte a square, in one array, with a border of walls around it. A
 * step is then one addition, and needs no check that it stays on the grid. One column of wall serves
 * both sides, because the square after a row's end is also the one before the next row's start.
 *
 *      0#  1#  2#  3#      A 3×2 grid. Its stride is 4, so the offsets for up,
 *      4   5   6   7#      right, down and left are -4, 1, 4 and -1. The point
 *      8   9  10  11#      (0, 1) is square 8, and to its left is the wall 7.
 *     12# 13# 14# 15#
 */
export class PaddedGrid {
  readonly width: number;
  readonly height: number;
  /** The distance in `squares` between a square and the one below it. */
  readonly stride: number;
  /** What each direction adds to an index. */
  readonly offsets: readonly number[];
  /** A Square, or COVERED. Walls and spam are written through `set`, which counts them. */
  readonly squares: Uint8Array;
  walls = 0;
  spam = 0;
  /** Whether this is a Board's grid. If not, `copySquares` need not look for COVERED squares. */
  hasDesc = false;

  /** A grid of a size that has been checked. It is empty, unless it takes over `squares`. */
  constructor(width: number, height: number, squares = emptySquares(width, height)) {
    const stride = width + 1;
    this.width = width;
    this.height = height;
    this.stride = stride;
    this.offsets = [-stride, 1, stride, -1];
    this.squares = squares;
  }

  get area(): number {
    return this.width * this.height;
  }

  indexOf(x: number, y: number): SquareIndex {
    return (y + 1) * this.stride + x;
  }

  xOf(index: SquareIndex): number {
    return index % this.stride;
  }

  yOf(index: SquareIndex): number {
    return ((index / this.stride) | 0) - 1;
  }

  pointAt(index: SquareIndex): Point {
    const y = this.yOf(index);
    return { x: index - this.indexOf(0, y), y };
  }

  /** The square's place in a row-major array without the border. */
  rowMajor(index: SquareIndex): number {
    return index - this.stride - this.yOf(index);
  }

  /** The direction from a square to its neighbor. */
  directionTo(from: SquareIndex, to: SquareIndex): DirectionIndex {
    if (to < from) return to === from - 1 ? LEFT : UP;
    return to === from + 1 ? RIGHT : DOWN;
  }

  /** The steps between two squares, were nothing in the way. */
  manhattan(a: SquareIndex, b: SquareIndex): number {
    return Math.abs(this.xOf(a) - this.xOf(b)) + Math.abs(this.yOf(a) - this.yOf(b));
  }

  contains({ x, y }: Point): boolean {
    return x >= 0 && y >= 0 && x < this.width && y < this.height;
  }

  /** The index of a caller's point, or -1 if it is off the grid. */
  find(value: unknown, name: string): SquareIndex {
    const point = checkPoint(value, name);
    return this.contains(point) ? this.indexOf(point.x, point.y) : -1;
  }

  /** The index of a caller's point, which must be on the grid. */
  locate(value: unknown, name: string): SquareIndex {
    const point = checkPoint(value, name);
    if (this.contains(point)) return this.indexOf(point.x, point.y);
    const corner = formatPoint({ x: this.width - 1, y: this.height - 1 });
    throw new DescError(
      'out-of-bounds',
      `${name} must be on the grid, from (0, 0) to ${corner}, but is ${formatPoint(point)}`,
    );
  }

  squareAt(index: SquareIndex): Square {
    const code = this.squares[index];
    return code === COVERED ? EMPTY : (code as Square);
  }

  set(index: SquareIndex, code: Square | typeof COVERED): void {
    const old = this.squares[index];
    if (old === WALL) this.walls--;
    else if (old === SPAM) this.spam--;
    if (code === WALL) this.walls++;
    else if (code === SPAM) this.spam++;
    this.squares[index] = code;
  }

  /** Visits the index of every square, in reading order. */
  forEachSquare(visit: (index: SquareIndex) => void): void {
    for (let y = 0; y < this.height; y++) {
      const rowEnd = this.indexOf(this.width, y);
      for (let index = rowEnd - this.width; index < rowEnd; index++) visit(index);
    }
  }

  /** The indexes of one kind of square, in reading order. */
  indexesOf(square: Square): SquareIndex[] {
    const indexes: SquareIndex[] = [];
    this.forEachSquare((index) => {
      if (this.squareAt(index) === square) indexes.push(index);
    });
    return indexes;
  }

  /** Writes the squares row-major, without the border. */
  writeSquares(into: Uint8Array): Uint8Array {
    const { squares, width, area } = this;
    for (let to = 0, from = this.stride; to < area; from++) {
      for (const rowEnd = to + width; to < rowEnd; ) into[to++] = squares[from++];
    }
    return into;
  }

  /** The same walls and spam, with nothing covered. */
  copy(): PaddedGrid {
    const copy = new PaddedGrid(this.width, this.height, this.squares.slice());
    uncover(copy.squares);
    copy.walls = this.walls;
    copy.spam = this.spam;
    return copy;
  }

  /** Copies the squares from `start` up to `end` to the same places in `into`, with none covered. */
  copySquares(into: Uint8Array, start: SquareIndex, end: SquareIndex): void {
    const part = into.subarray(start, end);
    part.set(this.squares.subarray(start, end));
    if (this.hasDesc) uncover(part);
  }
}

function emptySquares(width: number, height: number): Uint8Array {
  const stride = width + 1;
  const squares = new Uint8Array(stride * (height + 2)).fill(WALL, 0, stride).fill(WALL, -stride);
  for (let y = 1; y <= height; y++) squares[y * stride + width] = WALL;
  return squares;
}

function uncover(squares: Uint8Array): void {
  for (let at = squares.indexOf(COVERED); at >= 0; at = squares.indexOf(COVERED, at)) {
    while (squares[at] === COVERED) squares[at++] = EMPTY;
  }
}

export function checkArea(width: number, height: number): void {
  if (width * height > MAX_SQUARES) {
    throw new DescError(
      'too-large',
      `a grid may have at most ${MAX_SQUARES} squares, but ${width}×${height} has more`,
    );
  }
}

/** An empty grid of a size that a caller gave. */
export function emptyGrid(width: unknown, height: unknown): PaddedGrid {
  const columns = checkWholeNumber(width, 'width', 1);
  const rows = checkWholeNumber(height, 'height', 1);
  checkArea(columns, rows);
  return new PaddedGrid(columns, rows);
}

/** Fills an empty grid from a caller's row-major squares. */
export function fillFromBytes(grid: PaddedGrid, source: unknown): PaddedGrid {
  const bytes = checkArrayLike(source, 'bytes');
  if (bytes.length !== grid.area) {
    throw badArgument('bytes.length', `width × height, ${grid.area}`, bytes.length);
  }
  let at = 0;
  grid.forEachSquare((index) => {
    const value = bytes[at];
    grid.set(index, isSquare(value) ? value : checkSquare(value, `bytes[${at}]`));
    at++;
  });
  return grid;
}
