import type { Head } from '../../../board/move.js';
import type { PaddedGrid, SquareIndex } from '../../../board/padded-grid.js';
import { type DirectionIndex, opposite } from '../../../board/point.js';
import type { WorkMeter } from '../../work-meter.js';
import { AlternatingPathSearch, type Limits, type Relink } from './alternating-path.js';
import { IslandSearch } from './islands.js';
import { firstOf, has, type Loop } from './loop.js';

const STEERING_LIMITS = { maxTips: 60, maxLoss: 2 };

/**
 * Changes the course of a loop. **The result is again one loop through the whole body, and is no
 * shorter.**
 *
 * An alternating path leaves every square with two links or none. But it may split off an
 * **island**: a small loop of its own. Each island is joined on again at a place where one of its
 * links runs beside a link of another loop. This is Karp's patching algorithm:
 *
 *     -o o-o            -o-o-o
 *      | | |   becomes       |
 *     -o o-o            -o-o-o
 */
export class Rerouter {
  readonly #grid: PaddedGrid;
  readonly #search: AlternatingPathSearch;
  readonly #islands: IslandSearch;

  constructor(grid: PaddedGrid) {
    this.#grid = grid;
    this.#search = new AlternatingPathSearch(grid);
    this.#islands = new IslandSearch(grid);
  }

  /** Makes the loop leave a head in this direction, as `reroute` does. */
  steer(loop: Loop, head: Head, direction: DirectionIndex, work: WorkMeter): boolean {
    const square = loop.squareOf(head);
    const [from, to] = [loop.nextSquare(head), square + this.#grid.offsets[direction]];
    return from === to || this.reroute(loop, { square, from, to }, STEERING_LIMITS, work);
  }

  /** Makes the change, and says whether it could. If not, the caller must restore the loop. */
  reroute(loop: Loop, relink: Relink, limits: Limits, work: WorkMeter): boolean {
    const path = this.#search.find(loop, relink, limits, work);
    if (path === undefined) return false;
    const { squares, gain } = path;
    const directions = squares.map((square, at) =>
      this.#grid.directionTo(square, squares[(at + 1) % squares.length]),
    );
    const wereLinked = squares.map((square, at) => loop.isLinked(square, directions[at]));
    for (let at = 0; at < squares.length; at++) {
      // A rare path uses a link twice, and the second use would undo the first.
      if (loop.isLinked(squares[at], directions[at]) !== wereLinked[at]) return false;
      loop.toggleLink(squares[at], directions[at]);
    }
    loop.length += gain;
    // If the path only replaced one link by a detour through spare squares, there can be no island.
    if (squares.length === gain + 2) return true;
    for (;;) {
      const island = this.#islands.find(loop, squares, work);
      if (island === undefined) return true;
      if (!this.#joinIsland(loop, island, relink.square, work)) return false;
      if (this.#islands.wasLast) return true;
    }
  }

  /** Goes around an island, and says whether it could be joined. The links of `kept` stay. */
  #joinIsland(loop: Loop, start: SquareIndex, kept: SquareIndex, work: WorkMeter): boolean {
    let square = start;
    let along = firstOf(loop.linksOf(start));
    do {
      const right = (along + 1) % 4;
      if (this.#joinAt(loop, square, along, right, kept)) return true;
      if (this.#joinAt(loop, square, along, opposite(right), kept)) return true;
      work.spend(2);
      square += this.#grid.offsets[along];
      along = loop.onward(square, along);
    } while (square !== start);
    return false;
  }

  /**
   * Makes the join in this class's drawing, if a loose link of another loop runs alongside here.
   */
  #joinAt(
    loop: Loop,
    square: SquareIndex,
    along: DirectionIndex,
    across: DirectionIndex,
    kept: SquareIndex,
  ): boolean {
    const { offsets } = this.#grid;
    const beside = square + offsets[across];
    const isParallel = has(loop.looseLinksOf(square) & loop.looseLinksOf(beside), along);
    if (!isParallel || this.#islands.isOnIsland(beside)) return false;
    const corners = [square, square + offsets[along], beside, beside + offsets[along]];
    if (corners.includes(kept)) return false;
    loop.toggleLink(square, along);
    loop.toggleLink(beside, along);
    loop.toggleLink(square, across);
    loop.toggleLink(square + offsets[along], across);
    return true;
  }
}
