import type { SquareIndex } from '../../board/padded-grid.js';
import type { WorkMeter } from '../../policies/work-meter.js';
import { scramble } from '../../support/hash.js';
import type { SpamDistances } from './spam-distances.js';

/** At first, a change may lengthen the tour by up to this many times its average link. */
const FIRST_THRESHOLD = 2;
const TRY_WORK = 8;
/** Reversing this many places of the tour counts as one unit of work. */
const PLACES_PER_WORK = 3;

/**
 * A short order in which to visit all the spam, as if the body were never in the way. Finding one
 * is the traveling salesman problem. A **link** is the way from one spam of the tour to the next.
 *
 * The tour is improved by 2-opt: reverse a stretch of it, which trades two links for two others. A
 * short tour does not cross itself, and that suits a snake.
 *
 *     a   c ─ ┐            a ─ c ─ ┐
 *       ╳     │     to             │      Reversing b … c turns a b … c d into a c … b d.
 *     d   b ─ ┘            d ─ b ─ ┘
 *
 * A tour may be poor even though no single reversal shortens it. So a reversal may also make the
 * tour longer, by up to a threshold. The threshold falls to 0 as the work runs out. This is
 * threshold accepting, a simple form of simulated annealing.
 *
 * Invariant: `order` holds each spam once, and `places` is its inverse.
 */
export class Tour {
  /** The numbers of the spam, first to last. */
  readonly order: Int32Array;
  /** For each spam, its place in `order`. */
  readonly places: Int32Array;
  readonly distances: SpamDistances;
  readonly #start: SquareIndex;
  #draws = 0;

  /**
   * The tour leaves from `start`. At first, each spam is followed by the nearest not yet in it. If
   * the work runs out, it is left unfinished.
   */
  constructor(distances: SpamDistances, start: SquareIndex, work: WorkMeter) {
    const left = new Set(distances.squares.keys());
    this.distances = distances;
    this.#start = start;
    this.order = new Int32Array(left.size);
    this.places = new Int32Array(left.size);
    let spam = distances.nearestTo(start, left, work);
    for (let place = 0; left.delete(spam); place++) {
      this.order[place] = spam;
      this.places[spam] = place;
      spam =
        distances.neighbors[spam].find((other) => left.has(other)) ??
        distances.nearestTo(distances.squares[spam], left, work);
    }
  }

  /**
   * Spends about `amount` of work on the tour. The threshold starts high, so each call gives a new
   * tour.
   */
  improve(amount: number, work: WorkMeter): void {
    const { order, places, distances } = this;
    if (order.length < 2 || work.isSpent) return;
    const length = order.reduce((sum, _, place) => sum + this.#link(place - 1, place), 0);
    const firstThreshold = (FIRST_THRESHOLD * length) / order.length;
    const share = work.share(amount);
    while (!share.isSpent) {
      // The threshold is divided by a random number from 1 to 9. So most tries are strict, and a
      // few let a much longer tour through.
      const threshold = (firstThreshold * (1 - share.spent / amount)) / (1 + this.#draw(32) / 4);
      // Try three reversals. Two link a spam to a near neighbor. The third moves a spam to the end.
      const spam = this.#draw(order.length);
      const neighbors = distances.neighbors[spam];
      const neighbor = neighbors[this.#draw(neighbors.length)];
      const early = Math.min(places[spam], places[neighbor]);
      const late = Math.max(places[spam], places[neighbor]);
      this.#tryReversing(early + 1, late, threshold, share);
      this.#tryReversing(early, late - 1, threshold, share);
      this.#tryReversing(late, order.length - 1, threshold, share);
    }
  }

  #tryReversing(first: number, last: number, threshold: number, work: WorkMeter): void {
    work.spend(TRY_WORK);
    if (first >= last) return;
    const removed = this.#link(first - 1, first) + this.#link(last, last + 1);
    const added = this.#link(first - 1, last) + this.#link(first, last + 1);
    if (added - removed > threshold) return;
    const { order, places } = this;
    for (let low = first, high = last; low < high; low++, high--) {
      const spam = order[low];
      order[low] = order[high];
      order[high] = spam;
      places[order[low]] = low;
      places[spam] = high;
    }
    work.spend(Math.ceil((last - first) / PLACES_PER_WORK));
  }

  /** The steps between two places. Place -1 is the start, and past the last there is no link. */
  #link(from: number, to: number): number {
    const { order, distances } = this;
    if (to === order.length) return 0;
    if (from < 0) return distances.toSquare(order[to], this.#start);
    return distances.between(order[from], order[to]);
  }

  /**
   * A random number below `count`. Scrambling a counter is far quicker than drawing from a Random.
   */
  #draw(count: number): number {
    return (scramble(this.#draws++) >>> 2) % count;
  }
}
