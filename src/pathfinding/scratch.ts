import type { PaddedGrid, SquareIndex } from '../board/padded-grid.js';

// These are enums because the build writes an enum's values in place. Looking up constants would
// make a search up to a fifth slower.

/** A mark is `base + PerDepth × depth + entry`. */
export enum Mark {
  PerDepth = 8,
}

/** How a square was entered: by a step, numbered as in DIRECTIONS, or by starting on it. */
export enum Entry {
  Up,
  Right,
  Down,
  Left,
  AtStart,
}

/**
 * When the base passes 2²⁹, the marks are wiped, so that even the deepest search's marks fit in 32
 * bits.
 */
const MAX_BASE = 536_870_912;

/**
 * The working memory of searches on one grid: a queue, and a mark for each square. It serves one
 * search at a time, and is reused so that a short search on a huge grid allocates and clears nothing.
 *
 * A mark does the work of a textbook search's three tables: visited, distance and parent. With a
 * base of 800:
 *
 *     804 = 800 + 8 × 0 + 4    a start
 *     825 = 800 + 8 × 3 + 1    three steps from a start, and entered by a step right (direction 1)
 *     800                      blocked: it looks visited, so no search enters it
 *     799 or less              not visited: the mark is left over from an earlier search
 *
 * So raising the base above every mark forgets a whole search at once.
 */
export class Scratch {
  readonly grid: PaddedGrid;
  /** The marks, and after them the queue. */
  readonly memory: Int32Array;
  readonly marks: Int32Array;
  /** Has room for every square, and one more. */
  readonly queue: Int32Array;
  base = 0;
  /** The greatest depth in any mark since the last `clear`. Searches keep it up to date. */
  deepest = 0;
  #squares: Uint8Array | undefined;

  constructor(grid: PaddedGrid) {
    this.grid = grid;
    this.memory = new Int32Array(grid.squares.length + grid.area + 1);
    this.marks = this.memory.subarray(0, grid.squares.length);
    this.queue = this.memory.subarray(grid.squares.length);
  }

  /** Room for a copy of the grid's squares, which a search may write on. It is made on first use. */
  get squares(): Uint8Array {
    this.#squares ??= new Uint8Array(this.grid.squares.length);
    return this.#squares;
  }

  /** Forgets the last search, in O(1), and blocks some squares for the next. */
  clear(blocked?: readonly SquareIndex[]): void {
    this.base += Mark.PerDepth * (this.deepest + 1);
    this.deepest = 0;
    if (this.base > MAX_BASE) {
      this.marks.fill(0);
      this.base = Mark.PerDepth;
    }
    if (blocked !== undefined) for (const square of blocked) this.marks[square] = this.base;
  }

  markStart(square: SquareIndex): void {
    this.marks[square] = this.base + Entry.AtStart;
  }

  /** The steps from a start to the square; -1 if it is blocked or was not reached. */
  depthOf(square: SquareIndex): number {
    const mark = this.marks[square] - this.base;
    return mark > 0 ? (mark / Mark.PerDepth) | 0 : -1;
  }

  /** The squares from a start to one that was reached, found by retracing each step. */
  pathTo(goal: SquareIndex): SquareIndex[] {
    const { offsets } = this.grid;
    const path = new Array<SquareIndex>(this.depthOf(goal) + 1);
    path[path.length - 1] = goal;
    for (let at = path.length - 1; at > 0; at--) {
      path[at - 1] = path[at] - offsets[this.#entryOf(path[at])];
    }
    return path;
  }

  /** The base is a multiple of 8, so the entry is a mark's lowest three bits. */
  #entryOf(square: SquareIndex): number {
    return this.marks[square] & (Mark.PerDepth - 1);
  }
}
