import { headOf, type MoveIndex } from '../../board/move.js';
import type { SquareIndex } from '../../board/padded-grid.js';

// How both beam searches, in lanes and on a loop, compare paths.

/** Each side of a square that a move adds to the edge of the free area costs this many moves. */
const EDGE_WEIGHT = 0.3;

/** All that a move's cost depends on: which squares are free. */
export interface FreeArea {
  readonly grid: { readonly offsets: readonly number[] };
  isFree(square: SquareIndex): boolean;
}

/**
 * A path's cost, g, after one more move. The move costs 1, plus 0.3 for each side of a square that
 * it adds to the edge of the free area. A short edge means a tightly packed body, and that keeps
 * later meals near.
 *
 *     # # # # #      Covering a takes 3 sides from the edge and adds 1, so a meal there costs
 *     # a @ b .      1 - 2 × 0.3. Covering b takes 2 and adds 2, so a meal there costs 1.
 *     . . ^ . .
 *
 * `vacated` is the square that the trailing head leaves; none for a meal.
 */
export function costAfter(
  cost: number,
  area: FreeArea,
  entered: SquareIndex,
  vacated?: SquareIndex,
): number {
  let sides = 0;
  for (let direction = 0; direction < 4; direction++) {
    const offset = area.grid.offsets[direction];
    sides += area.isFree(entered + offset) ? 1 : -1;
    if (vacated === undefined) continue;
    // Freeing a square does the opposite, and by then the entered one is covered.
    sides -= vacated + offset !== entered && area.isFree(vacated + offset) ? 1 : -1;
  }
  return cost + 1 + EDGE_WEIGHT * sides;
}

/** A **place** is a head and the square that it enters. This packs the two into one number. */
export function placeOf(move: MoveIndex, entered: SquareIndex): number {
  return 2 * entered + Number(headOf(move) === 'back');
}

/**
 * A beam's visited set. Breadth-first search drops every path to a place but the first. Here a
 * later path may be better, because by then the body has moved out of the way. So a path is dropped
 * only if it costs at least `patience` more than the cheapest path that was kept at that place.
 */
export class Arrivals {
  readonly #leastCosts = new Map<number, number>();
  readonly #patience: number;

  constructor(patience: number) {
    this.#patience = patience;
  }

  isTooLate(place: number, cost: number): boolean {
    return cost >= (this.#leastCosts.get(place) ?? Infinity) + this.#patience;
  }

  add(place: number, cost: number): void {
    this.#leastCosts.set(place, Math.min(cost, this.#leastCosts.get(place) ?? Infinity));
  }
}
