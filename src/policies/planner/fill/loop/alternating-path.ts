import type { PaddedGrid, SquareIndex } from '../../../../board/padded-grid.js';
import { firstOf, type Loop, without } from './loop.js';

/** A change that is wanted in a loop: `square` is to be linked to `to` in place of `from`. */
export interface Relink {
  readonly square: SquareIndex;
  readonly from: SquareIndex;
  readonly to: SquareIndex;
}

export interface Limits {
  /** The most loose ends to try. */
  readonly maxEnds: number;
  /** How many squares shorter the loop may get on the way. In the end it is never shorter. */
  readonly maxLoss: number;
}

export interface AlternatingPath {
  /** A closed walk. Toggling the link between each square and the next makes the change. */
  readonly squares: readonly SquareIndex[];
  /** How many more squares are linked afterwards. */
  readonly gain: number;
}

const NONE = -1;

/**
 * Breadth-first search for an alternating path, as in bipartite matching: links to add and to remove,
 * by turns, **after which every square again has two links or none**.
 *
 * Here S is to be linked to T in place of F. That gives T three links, so it drops one, and leaves
 * a loose end at a. Linking a to F, which is also short of a link, closes the path:
 *
 *     =S-F-            =S F-
 *                       | |
 *     -T-a-            -T a-
 *
 * Usually the loose end has to be passed on a few times first. It can go in three ways:
 *
 * | The loose end | The new loose end | Squares gained |
 * | --- | --- | --- |
 * | Links to a square of the loop, which drops another link | The far end of that link | 0 |
 * | Links to a spare square | That square | 1 |
 * | Drops its other link too, and becomes spare | The far end of that link | -1 |
 */
export class AlternatingPathSearch {
  /** The loose ends that it has tried. */
  work = 0;
  readonly #offsets: readonly number[];
  /** For each loose end: the one before, the square between the two if any, and the gain so far. */
  readonly #parents: Int32Array;
  readonly #pivots: Int32Array;
  readonly #gains: Int32Array;
  /** The number of the search that last reached each square, so that nothing needs clearing. */
  readonly #reachedIn: Int32Array;
  #searches = 0;
  readonly #queue: Int32Array;
  #queued = 0;

  constructor({ offsets, squares }: PaddedGrid) {
    this.#offsets = offsets;
    this.#parents = new Int32Array(squares.length);
    this.#pivots = new Int32Array(squares.length);
    this.#gains = new Int32Array(squares.length);
    this.#reachedIn = new Int32Array(squares.length);
    this.#queue = new Int32Array(squares.length);
  }

  /** It does not change the loop. */
  find(loop: Loop, { square, from, to }: Relink, limits: Limits): AlternatingPath | undefined {
    this.#reachedIn[square] = ++this.#searches;
    this.#gains[square] = this.#queued = 0;
    this.#linkTo(loop, square, to);
    for (let next = 0; next < this.#queued && next < limits.maxEnds; next++) {
      this.work++;
      const end = this.#queue[next];
      const gain = this.#gains[end];
      if (end === from) {
        // It has now lost both of its links, and is left out.
        if (gain > 0 && loop.isFree(end)) return this.#retrace([], end, square, gain - 1);
        continue;
      }
      for (let direction = 0; direction < 4; direction++) {
        const neighbor = end + this.#offsets[direction];
        const isLinked = loop.isLinked(end, direction);
        if (isLinked || neighbor === square || neighbor === this.#parents[end]) continue;
        if (neighbor !== from) this.#linkTo(loop, end, neighbor);
        else if (gain >= 0) return this.#retrace([from], end, square, gain);
      }
      if (gain > -limits.maxLoss && loop.isFree(end)) this.#leaveOut(loop, end);
    }
    return undefined;
  }

  #linkTo(loop: Loop, end: SquareIndex, neighbor: SquareIndex): void {
    if (loop.isSpare(neighbor)) this.#reach(neighbor, end, NONE, 1);
    for (let links = loop.looseLinksOf(neighbor); links; links = without(links, firstOf(links))) {
      this.#reach(neighbor + this.#offsets[firstOf(links)], end, neighbor, 0);
    }
  }

  #leaveOut(loop: Loop, end: SquareIndex): void {
    for (let links = loop.linksOf(end); links; links = without(links, firstOf(links))) {
      const neighbor = end + this.#offsets[firstOf(links)];
      if (neighbor !== this.#pivots[end]) this.#reach(neighbor, end, NONE, -1);
    }
  }

  #reach(end: SquareIndex, parent: SquareIndex, pivot: SquareIndex, gain: number): void {
    if (this.#reachedIn[end] === this.#searches) return;
    this.#reachedIn[end] = this.#searches;
    this.#parents[end] = parent;
    this.#pivots[end] = pivot;
    this.#gains[end] = this.#gains[parent] + gain;
    this.#queue[this.#queued++] = end;
  }

  #retrace(
    squares: SquareIndex[],
    lastEnd: SquareIndex,
    start: SquareIndex,
    gain: number,
  ): AlternatingPath {
    for (let end = lastEnd; end !== start; end = this.#parents[end]) {
      squares.push(end);
      if (this.#pivots[end] !== NONE) squares.push(this.#pivots[end]);
    }
    squares.push(start);
    return { squares, gain };
  }
}
