import type { SquareIndex } from '../board/padded-grid.js';
import { SPAM, WALL } from '../board/square.js';
import { Entry, Mark, type Scratch } from './scratch.js';

/**
 * Which squares a search may not enter. A square is an obstacle if `square & mask` is WALL, which
 * is 1. A square under a Board's DESC is 3. With the first mask, 3 & 1 is 1, so the body is an
 * obstacle. With the second, 3 & 3 is 3, so it is not.
 */
export const WALLS_AND_BODY = 1;
export const WALLS_ONLY = 3;
type Obstacles = typeof WALLS_AND_BODY | typeof WALLS_ONLY;

/** Deeper than any path. */
const ANY_DEPTH = 536_870_912;
/** No square has this value, so a search for it goes everywhere. */
const NO_GOAL = -1;

/**
 * Breadth-first search (BFS), made fast for grids. Read search/breadth-first-search.ts first.
 *
 * Squares wait in a first-in, first-out queue. Expanding one adds its unvisited neighbors at the
 * end. So the queue holds squares in order of distance, one layer after another, and **the first
 * path to reach a square is a shortest one**.
 *
 *     0 1 2 3      The digits are depths, from the start at 0.
 *     1 # 3 4      The queue:  0 | 1 1 | 2 2 | 3 3 | 4
 *     2 # # #
 *
 * A square is queued only once (and `resumeFrom` empties the queue), so the queue is a plain array
 * that never wraps around. The depth and the parent of each square are in its mark: see Scratch.
 */
export class GridBfs {
  /** The depth of the newest layer, which is the frontier. */
  depth = 0;
  /** How much work it has done: the number of squares in the layers that it has begun to expand. */
  expanded = 0;
  readonly #scratch: Scratch;
  readonly #obstacles: Obstacles;
  /** The frontier is the part of the queue from `#layerStart` up to `#layerEnd`. */
  #layerStart = 0;
  #layerEnd = 0;

  /**
   * Begins a search, and wipes the scratch's last one. Earlier starts win ties. A start may be
   * blocked.
   */
  constructor(
    scratch: Scratch,
    starts: Iterable<SquareIndex>,
    obstacles: Obstacles,
    blocked?: readonly SquareIndex[],
  ) {
    this.#scratch = scratch;
    this.#obstacles = obstacles;
    scratch.clear(blocked);
    for (const start of starts) {
      scratch.markStart(start);
      scratch.queue[this.#layerEnd++] = start;
    }
  }

  /** The squares at `depth`: a view of the queue, not a copy. */
  get frontier(): Int32Array {
    return this.#scratch.queue.subarray(this.#layerStart, this.#layerEnd);
  }

  get frontierSize(): number {
    return this.#layerEnd - this.#layerStart;
  }

  /** Goes one step farther, and says whether that reached any square. */
  nextLayer(): boolean {
    this.#expandLayers(this.depth + 1, NO_GOAL);
    return this.frontierSize > 0;
  }

  /** The nearest square, a start included, that `isGoal` accepts. */
  searchUntil(isGoal: (square: SquareIndex) => boolean): SquareIndex | undefined {
    const { queue } = this.#scratch;
    do {
      for (let at = this.#layerStart; at < this.#layerEnd; at++) {
        if (isGoal(queue[at])) return queue[at];
      }
    } while (this.nextLayer());
    return undefined;
  }

  /** The nearest spam, if any is at most `maxDepth` deep. It leaves the last layer unfinished. */
  searchForSpam(maxDepth = ANY_DEPTH): SquareIndex | undefined {
    return this.#expandLayers(maxDepth, SPAM) ? this.#scratch.queue[this.#layerEnd - 1] : undefined;
  }

  searchEverywhere(): void {
    this.#expandLayers(ANY_DEPTH, NO_GOAL);
  }

  /**
   * Goes on from this square alone, as if it had been reached at `depth`. The old marks stay. So
   * the search enters only squares that are new, or that it now reaches in fewer steps.
   *
   * After this the search can tell whether there is a path, but `pathTo` cannot retrace it, because
   * this square gets no mark.
   */
  resumeFrom(square: SquareIndex, depth: number): void {
    this.#scratch.queue[0] = square;
    this.#layerStart = 0;
    this.#layerEnd = 1;
    this.depth = depth;
  }

  /**
   * The BFS loop. It stops and returns true as soon as it queues a square whose value is `goal`.
   */
  #expandLayers(maxDepth: number, goal: number): boolean {
    const { queue, marks, base, grid } = this.#scratch;
    const { squares, stride } = grid;
    const obstacles = this.#obstacles;
    let { depth } = this;
    let next = this.#layerStart; // The queue's front: the next square to expand.
    let end = this.#layerEnd; // The queue's back: where a new square goes.
    let metGoal = false;

    while (next < end && depth < maxDepth && !metGoal) {
      // All that is in the queue now is one layer. What it adds is one step deeper.
      const layerEnd = end;
      const mark = Mark.PerDepth * ++depth;
      for (; next < layerEnd; next++) {
        // Take a square from the front, and add each of its new neighbors at the back. The four
        // directions are written out, because that is faster than a loop over them.
        const square = queue[next];
        if (visit(marks, squares, obstacles, base, square - stride, mark + Entry.Up)) {
          queue[end++] = square - stride;
          if (squares[square - stride] === goal) break;
        }
        if (visit(marks, squares, obstacles, base, square + 1, mark + Entry.Right)) {
          queue[end++] = square + 1;
          if (squares[square + 1] === goal) break;
        }
        if (visit(marks, squares, obstacles, base, square + stride, mark + Entry.Down)) {
          queue[end++] = square + stride;
          if (squares[square + stride] === goal) break;
        }
        if (visit(marks, squares, obstacles, base, square - 1, mark + Entry.Left)) {
          queue[end++] = square - 1;
          if (squares[square - 1] === goal) break;
        }
      }
      metGoal = next < layerEnd; // Only a `break` leaves a layer early.
      next = layerEnd;
    }

    this.expanded += next - this.#layerStart;
    this.#layerStart = next;
    this.#layerEnd = end;
    this.depth = depth;
    if (depth > this.#scratch.deepest) this.#scratch.deepest = depth;
    return metGoal;
  }
}

/**
 * Marks a square and returns true, unless it is an obstacle or was already reached in as few steps.
 * The arrays are passed one by one, so that they can stay in the processor's registers.
 */
function visit(
  marks: Int32Array,
  squares: Uint8Array,
  obstacles: Obstacles,
  base: number,
  square: SquareIndex,
  mark: number,
): boolean {
  // One comparison asks both "never visited?" and "visited at a greater depth?". An unvisited
  // square's mark is below the base, and `>>> 0` turns a negative number into one above 2 billion.
  const highestMarkAtThisDepth = mark | (Mark.PerDepth - 1);
  const isSooner = (marks[square] - base) >>> 0 > highestMarkAtThisDepth;
  if (!isSooner || (squares[square] & obstacles) === WALL) return false;
  marks[square] = base + mark;
  return true;
}
