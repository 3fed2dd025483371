import { DOWN, LEFT, RIGHT, UP } from '../board/point.js';
import { SPAM, WALL } from '../board/square.js';
import type { Terrain } from '../board/terrain.js';

/** Masks under which a code reads as WALL. COVERED is 3, so the first takes in a Board's DESC. */
export const WALLS_AND_BODY = 1;
export const WALLS_ONLY = 3;

const AT_START = 4;
/** Keeps every mark a small integer, however deep the next search goes. */
const HIGHEST_BASE = 2 ** 29;

/**
 * Breadth-first search, one layer at a time, in memory that is reused from search to search.
 *
 * A square reached at some depth is marked `base + depth`. Each search starts with a base above all
 * older marks, so nothing needs clearing, and a search costs only what it visits.
 */
export class Search {
  readonly terrain: Terrain;
  /** The squares reached, in order. The newest layer is from `layerStart` up to `layerEnd`. */
  readonly queue: Int32Array;
  layerStart = 0;
  layerEnd = 0;
  depth = 0;
  /** Squares expanded by all searches so far: a measure of work that needs no clock. */
  work = 0;

  readonly #marks: Int32Array;
  /** The direction in which each square was entered. */
  readonly #entered: Uint8Array;
  #base = 0;
  #deepest = 0;
  #obstacles = WALLS_ONLY;

  constructor(terrain: Terrain) {
    const size = terrain.codes.length;
    this.terrain = terrain;
    this.queue = new Int32Array(terrain.area);
    this.#marks = new Int32Array(size);
    this.#entered = new Uint8Array(size);
  }

  /** Forgets the last search. */
  begin(obstacles: typeof WALLS_ONLY | typeof WALLS_AND_BODY, blocked?: readonly number[]): this {
    this.#base += this.#deepest + 1;
    if (this.#base > HIGHEST_BASE) {
      this.#marks.fill(0);
      this.#base = 1;
    }
    this.#obstacles = obstacles;
    this.#deepest = this.depth = this.layerStart = this.layerEnd = 0;
    if (blocked !== undefined) for (const square of blocked) this.block(square);
    return this;
  }

  block(square: number): void {
    this.#marks[square] = this.#base;
  }

  unblock(square: number): void {
    this.#marks[square] = 0;
  }

  /** Whether the square is neither an obstacle, nor blocked, nor reached. */
  isOpen(square: number): boolean {
    const code = this.terrain.codes[square];
    return (code & this.#obstacles) !== WALL && this.#marks[square] < this.#base;
  }

  /** One bit for each direction that leads to an open square. */
  openDirections(square: number): number {
    const { codes, steps } = this.terrain;
    let open = 0;
    for (let direction = 0; direction < 4; direction++) {
      // Signs stand in for comparisons, whose outcome the processor could not predict.
      const next = square + steps[direction];
      const unmarked = (this.#marks[next] - this.#base) >>> 31;
      const passable = (0 - ((codes[next] & this.#obstacles) ^ WALL)) >>> 31;
      open |= (unmarked & passable) << direction;
    }
    return open;
  }

  /** Adds a square to the first layer. Earlier starts win ties. */
  addStart(square: number): void {
    this.enter(square, AT_START);
    this.queue[this.layerEnd++] = square;
  }

  /** Records a step, for a search that keeps its own order of squares. */
  enter(square: number, direction: number): void {
    this.block(square);
    this.#entered[square] = direction;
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
    const { queue, layerEnd } = this;
    const { codes, stride } = this.terrain;
    const marks = this.#marks;
    const entered = this.#entered;
    const obstacles = this.#obstacles;
    const base = this.#base;
    const depth = ++this.depth;
    let end = layerEnd;
    const reach = (square: number, direction: number): void => {
      // An older search's mark is below the base, so unsigned it counts as later than any depth.
      if ((marks[square] - base) >>> 0 > depth && (codes[square] & obstacles) !== WALL) {
        marks[square] = base + depth;
        entered[square] = direction;
        queue[end++] = square;
      }
    };
    for (let at = this.layerStart; at < layerEnd; at++) {
      const square = queue[at];
      reach(square - stride, UP);
      reach(square + 1, RIGHT);
      reach(square + stride, DOWN);
      reach(square - 1, LEFT);
    }
    if (depth > this.#deepest) this.#deepest = depth;
    this.work += layerEnd - this.layerStart;
    this.layerStart = layerEnd;
    this.layerEnd = end;
    return end > layerEnd;
  }

  /** Spreads to the first spam that is at most `maxDepth` deep, and returns its square or -1. */
  spreadToSpam(maxDepth = HIGHEST_BASE): number {
    const { queue } = this;
    const { codes } = this.terrain;
    while (this.depth < maxDepth && this.nextLayer()) {
      for (let at = this.layerStart; at < this.layerEnd; at++) {
        if (codes[queue[at]] === SPAM) return queue[at];
      }
    }
    return -1;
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
    const { steps } = this.terrain;
    const path = [goal];
    for (let square = goal; this.#entered[square] !== AT_START; path.push(square)) {
      square -= steps[this.#entered[square]];
    }
    return path.reverse();
  }
}

/** Weak, so that search memory goes when its grid does. */
const searches = new WeakMap<Terrain, Search>();

export function searchOn(terrain: Terrain): Search {
  let search = searches.get(terrain);
  if (search === undefined) {
    search = new Search(terrain);
    searches.set(terrain, search);
  }
  return search;
}

/** For a search that runs a caller's code, which may search the same grid meanwhile. */
export function withPrivateSearch<T>(terrain: Terrain, use: (search: Search) => T): T {
  const search = searchOn(terrain);
  searches.delete(terrain);
  try {
    return use(search);
  } finally {
    searches.set(terrain, search);
  }
}
