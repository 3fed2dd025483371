import type { PaddedGrid, SquareIndex } from '../../../board/padded-grid.js';
import type { WorkMeter } from '../../work-meter.js';
import { firstOf, type Loop, withoutFirst } from './loop.js';

/** A change that is wanted in a loop: `square` is to be linked to `to` in place of `from`. */
export interface Relink {
  readonly square: SquareIndex;
  readonly from: SquareIndex;
  readonly to: SquareIndex;
}

export interface Limits {
  /** The most tips to try. AlternatingPathSearch says what a tip is. */
  readonly maxTips: number;
  /** How many squares the loop may lose during the search. The finished loop is never shorter. */
  readonly maxLoss: number;
}

export interface AlternatingPath {
  /**
   * A ring of squares. To make the change, go around the ring, and toggle the link from each square
   * to the next: add it if it is missing, and remove it if it is there.
   */
  readonly squares: readonly SquareIndex[];
  /** How many more squares are linked afterwards. */
  readonly gain: number;
}

const NONE = -1;
/** The work of trying one tip. */
const TIP_WORK = 5;

/**
 * Finds how to repair a loop after one of its links is changed. The repair is an **alternating
 * path**: add a link, remove one, add one, and so on, until **every square again has two links or
 * none**. The search is breadth-first, as in bipartite matching.
 *
 * Here S is to be linked to T in place of F. That gives T three links, so T drops its link to a.
 * Now a has only one link. Such a square is the path's **tip**. F also has only one, so linking a
 * to F finishes the repair:
 *
 *     =S-F-            =S F-
 *                       | |
 *     -T-a-            -T a-
 *
 * Usually the tip is not beside F at first, and has to be moved a few times. It can move in three
 * ways:
 *
 * | The tip | The new tip | Squares gained |
 * | --- | --- | --- |
 * | Links to a square of the loop, which drops another link | The far end of that link | 0 |
 * | Links to a spare square | That square | 1 |
 * | Drops its other link too, and becomes spare | The far end of that link | -1 |
 */
export class AlternatingPathSearch {
  readonly #offsets: readonly number[];
  /**
   * For each tip: the tip before it, the square between the two if there is one, and the squares
   * gained so far.
   */
  readonly #parents: Int32Array;
  readonly #pivots: Int32Array;
  readonly #gains: Int32Array;
  /** The number of the search that last reached each square, so that nothing needs clearing. */
  readonly #reachedIn: Int32Array;
  #searches = 0;
  readonly #queue: Int32Array;
  #queued = 0;
  #tried = 0;

  constructor({ offsets, squares }: PaddedGrid) {
    this.#offsets = offsets;
    this.#parents = new Int32Array(squares.length);
    this.#pivots = new Int32Array(squares.length);
    this.#gains = new Int32Array(squares.length);
    this.#reachedIn = new Int32Array(squares.length);
    this.#queue = new Int32Array(squares.length);
  }

  /** It does not change the loop. */
  find(loop: Loop, relink: Relink, limits: Limits, work: WorkMeter): AlternatingPath | undefined {
    const path = this.#search(loop, relink, limits);
    work.spend(TIP_WORK * this.#tried);
    return path;
  }

  #search(loop: Loop, { square, from, to }: Relink, limits: Limits): AlternatingPath | undefined {
    this.#reachedIn[square] = ++this.#searches;
    this.#gains[square] = this.#queued = this.#tried = 0;
    this.#linkTo(loop, square, to);
    while (this.#tried < this.#queued && this.#tried < limits.maxTips) {
      const tip = this.#queue[this.#tried++];
      const gain = this.#gains[tip];
      if (tip === from) {
        // `from` has now lost both of its links, so it leaves the loop.
        if (gain > 0 && loop.isFree(tip)) return this.#retrace([], tip, square, gain - 1);
        continue;
      }
      for (let direction = 0; direction < 4; direction++) {
        const neighbor = tip + this.#offsets[direction];
        const isLinked = loop.isLinked(tip, direction);
        if (isLinked || neighbor === square || neighbor === this.#parents[tip]) continue;
        if (neighbor !== from) this.#linkTo(loop, tip, neighbor);
        else if (gain >= 0) return this.#retrace([from], tip, square, gain);
      }
      if (gain > -limits.maxLoss && loop.isFree(tip)) this.#leaveOut(loop, tip);
    }
    return undefined;
  }

  #linkTo(loop: Loop, tip: SquareIndex, neighbor: SquareIndex): void {
    if (loop.isSpare(neighbor)) this.#reach(neighbor, tip, NONE, 1);
    for (let links = loop.looseLinksOf(neighbor); links; links = withoutFirst(links)) {
      this.#reach(neighbor + this.#offsets[firstOf(links)], tip, neighbor, 0);
    }
  }

  #leaveOut(loop: Loop, tip: SquareIndex): void {
    for (let links = loop.linksOf(tip); links; links = withoutFirst(links)) {
      const neighbor = tip + this.#offsets[firstOf(links)];
      if (neighbor !== this.#pivots[tip]) this.#reach(neighbor, tip, NONE, -1);
    }
  }

  #reach(tip: SquareIndex, parent: SquareIndex, pivot: SquareIndex, gain: number): void {
    if (this.#reachedIn[tip] === this.#searches) return;
    this.#reachedIn[tip] = this.#searches;
    this.#parents[tip] = parent;
    this.#pivots[tip] = pivot;
    this.#gains[tip] = this.#gains[parent] + gain;
    this.#queue[this.#queued++] = tip;
  }

  #retrace(
    squares: SquareIndex[],
    lastTip: SquareIndex,
    start: SquareIndex,
    gain: number,
  ): AlternatingPath {
    for (let tip = lastTip; tip !== start; tip = this.#parents[tip]) {
      squares.push(tip);
      if (this.#pivots[tip] !== NONE) squares.push(this.#pivots[tip]);
    }
    squares.push(start);
    return { squares, gain };
  }
}
