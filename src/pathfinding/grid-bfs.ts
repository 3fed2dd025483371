import type { PaddedGrid } from '../board/padded-grid.js';
import { DOWN, LEFT, RIGHT, UP } from '../board/point.js';
import { SPAM, WALL } from '../board/square.js';

/** Masks under which a code reads as WALL. COVERED is 3, so the first takes in a Board's DESC. */
export const WALLS_AND_BODY = 1;
export const WALLS_ONLY = 3;

/** A mark is `base + PER_DEPTH * depth + entry`. The entry is a direction, or AT_START. */
const PER_DEPTH = 8;
const AT_START = 4;
/** Keeps every mark a small integer, however deep the next search goes. */
const HIGHEST_BASE = 536_870_912;
const NO_GOAL = -1;

/**
 * Breadth-first search, one layer at a time, in memory that is reused from search to search.
 *
 * A square's mark says how deep it was reached and from where. Each search starts with a base above
 * all older marks, so nothing needs clearing, and a search costs only what it visits.
 */
export class Search {
  readonly grid: PaddedGrid;
  /** The squares reached, in order. The newest layer is from `layerStart` up to `layerEnd`. */
  readonly queue: Int32Array;
  layerStart = 0;
  layerEnd = 0;
  depth = 0;
  /** Squares expanded by all searches so far: a measure of work that needs no clock. */
  work = 0;

  readonly marks: Int32Array;
  base = 0;

  #deepest = 0;
  #obstacles = WALLS_ONLY;

  constructor(grid: PaddedGrid) {
    this.grid = grid;
    const buffer = new Int32Array(grid.squares.length + grid.area);
    this.marks = buffer.subarray(0, grid.squares.length);
    this.queue = buffer.subarray(grid.squares.length);
  }

  /** Forgets the last search. */
  begin(obstacles: typeof WALLS_ONLY | typeof WALLS_AND_BODY, blocked?: readonly number[]): this {
    this.base += PER_DEPTH * (this.#deepest + 1);
    if (this.base > HIGHEST_BASE) {
      this.marks.fill(0);
      this.base = PER_DEPTH;
    }
    this.#obstacles = obstacles;
    this.#deepest = this.depth = this.layerStart = this.layerEnd = 0;
    if (blocked !== undefined) for (const square of blocked) this.block(square);
    return this;
  }

  block(square: number): void {
    this.marks[square] = this.base;
  }

  unblock(square: number): void {
    this.marks[square] = 0;
  }

  /** One bit for each direction that leads to an open square. */
  openDirections(square: number): number {
    const { squares, offsets } = this.grid;
    let open = 0;
    for (let direction = 0; direction < 4; direction++) {
      // Signs stand in for comparisons, whose outcome the processor could not predict.
      const next = square + offsets[direction];
      const unmarked = (this.marks[next] - this.base) >>> 31;
      const passable = (0 - ((squares[next] & this.#obstacles) ^ WALL)) >>> 31;
      open |= (unmarked & passable) << direction;
    }
    return open;
  }

  /** Adds a square to the first layer. Earlier starts win ties. */
  addStart(square: number): void {
    this.marks[square] = this.base + AT_START;
    this.queue[this.layerEnd++] = square;
  }

  /**
   * Goes on from this square alone, as if it had been reached at `depth`. The marks stay, so the
   * search spreads only to squares that it reaches sooner than before.
   */
  resumeFrom(square: number, depth: number): void {
    this.queue[0] = square;
    this.layerStart = 0;
    this.layerEnd = 1;
    this.depth = depth;
  }

  /** Replaces the layer with the squares one step farther, and says whether there are any. */
  nextLayer(): boolean {
    this.#spread(this.depth + 1, NO_GOAL);
    return this.layerEnd > this.layerStart;
  }

  /** Spreads to the first spam that is at most `maxDepth` deep, and returns its square or -1. */
  spreadToSpam(maxDepth = HIGHEST_BASE): number {
    return this.#spread(maxDepth, SPAM) ? this.queue[this.layerEnd - 1] : -1;
  }

  /** Spreads as far as it can, and gives the row-major depths; -1 where it did not reach. */
  spreadEverywhere(): Int32Array {
    this.#spread(HIGHEST_BASE, NO_GOAL);
    const depths = new Int32Array(this.grid.area);
    let at = 0;
    this.grid.forEachSquare((square) => {
      const mark = this.marks[square] - this.base;
      // A blocked square has the bare base.
      depths[at++] = mark > 0 ? (mark / PER_DEPTH) | 0 : -1;
    });
    return depths;
  }

  /** Spreads to the first square, a start included, that `isGoal` accepts. Returns it or -1. */
  spreadTo(isGoal: (square: number) => boolean): number {
    do {
      for (let at = this.layerStart; at < this.layerEnd; at++) {
        if (isGoal(this.queue[at])) return this.queue[at];
      }
    } while (this.nextLayer());
    return -1;
  }

  /** The squares from a start to one that was reached, both included. */
  pathTo(goal: number): number[] {
    const { offsets } = this.grid;
    const path = [goal];
    for (let square = goal; this.#entryOf(square) !== AT_START; path.push(square)) {
      square -= offsets[this.#entryOf(square)];
    }
    return path.reverse();
  }

  #entryOf(square: number): number {
    return this.marks[square] & (PER_DEPTH - 1);
  }

  /** Says whether it met the goal's code. If so, that square is the last of an unfinished layer. */
  #spread(maxDepth: number, goal: number): boolean {
    const { queue, marks, base } = this;
    const { squares, stride } = this.grid;
    const obstacles = this.#obstacles;
    let { depth, layerStart: at, layerEnd: end } = this;
    let metGoal = false;
    while (at < end && depth < maxDepth && !metGoal) {
      const mark = PER_DEPTH * ++depth;
      const layerEnd = end;
      // A loop over the directions is shorter, and takes a tenth longer.
      for (; at < layerEnd; at++) {
        const square = queue[at];
        if (enter(marks, squares, obstacles, base, square - stride, mark + UP)) {
          queue[end++] = square - stride;
          if (squares[square - stride] === goal) break;
        }
        if (enter(marks, squares, obstacles, base, square + 1, mark + RIGHT)) {
          queue[end++] = square + 1;
          if (squares[square + 1] === goal) break;
        }
        if (enter(marks, squares, obstacles, base, square + stride, mark + DOWN)) {
          queue[end++] = square + stride;
          if (squares[square + stride] === goal) break;
        }
        if (enter(marks, squares, obstacles, base, square - 1, mark + LEFT)) {
          queue[end++] = square - 1;
          if (squares[square - 1] === goal) break;
        }
      }
      metGoal = at < layerEnd;
      at = layerEnd;
    }
    this.work += at - this.layerStart;
    this.layerStart = at;
    this.layerEnd = end;
    this.depth = depth;
    if (depth > this.#deepest) this.#deepest = depth;
    return metGoal;
  }
}

/**
 * Marks a square, if it is no obstacle and was not reached as soon before. It takes the arrays
 * rather than the search, which lets them stay in registers.
 */
function enter(
  marks: Int32Array,
  squares: Uint8Array,
  obstacles: number,
  base: number,
  square: number,
  mark: number,
): boolean {
  // An older search's mark is below the base, so unsigned it counts as later than any depth.
  const isSooner = (marks[square] - base) >>> 0 > (mark | (PER_DEPTH - 1));
  if (!isSooner || (squares[square] & obstacles) === WALL) return false;
  marks[square] = base + mark;
  return true;
}

/** Weak, so that search memory goes when its grid does. Only nested searches need more than one. */
const pools = new WeakMap<PaddedGrid, Search[]>();

function poolOf(grid: PaddedGrid): Search[] {
  let pool = pools.get(grid);
  if (pool === undefined) {
    pool = [];
    pools.set(grid, pool);
  }
  if (pool.length === 0) pool.push(new Search(grid));
  return pool;
}

export function searchOn(grid: PaddedGrid): Search {
  return poolOf(grid)[0];
}

/** For a search that runs a caller's code, which may search the same grid meanwhile. */
export function withPrivateSearch<T>(grid: PaddedGrid, use: (search: Search) => T): T {
  const pool = poolOf(grid);
  const search = pool.shift() as Search;
  try {
    return use(search);
  } finally {
    pool.unshift(search);
  }
}
