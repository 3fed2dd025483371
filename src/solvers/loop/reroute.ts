import type { PaddedGrid, SquareIndex } from '../../board/padded-grid.js';
import { type DirectionIndex, opposite } from '../../board/point.js';
import type { WorkMeter } from '../work-meter.js';
import { AlternatingPathSearch, type Limits, type Relink } from './alternating-path.js';
import { firstOf, has, type Loop } from './loop.js';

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
  /** The number of the last walk that passed each square. */
  readonly #walkedIn: Int32Array;
  #walks = 0;

  constructor(grid: PaddedGrid) {
    this.#grid = grid;
    this.#search = new AlternatingPathSearch(grid);
    this.#walkedIn = new Int32Array(grid.squares.length);
  }

  /** A new loop with the wanted change, or `undefined` if it finds none. */
  reroute(original: Loop, relink: Relink, limits: Limits, work: WorkMeter): Loop | undefined {
    const path = this.#search.find(original, relink, limits, work);
    if (path === undefined) return undefined;
    const { squares, gain } = path;
    const loop = original.copy(work);
    loop.gap += gain;
    for (let at = 0; at < squares.length; at++) {
      const square = squares[at];
      const direction = this.#grid.directionTo(square, squares[(at + 1) % squares.length]);
      // A rare path uses a link twice, and the second use would undo the first.
      if (loop.isLinked(square, direction) !== original.isLinked(square, direction))
        return undefined;
      loop.toggleLink(square, direction);
    }
    // If the path only replaced one link by a detour through spare squares, there can be no island.
    if (squares.length === gain + 2) return loop;
    return this.#joinIslands(loop, squares, relink.square, work) ? loop : undefined;
  }

  /**
   * Joins every island to the loop, and says whether it could. Each island has a changed square on
   * it, so only those squares are checked. The links of `kept` stay as they are.
   */
  #joinIslands(
    loop: Loop,
    changed: readonly SquareIndex[],
    kept: SquareIndex,
    work: WorkMeter,
  ): boolean {
    const firstWalk = this.#walks + 1;
    for (const square of changed) {
      if (loop.isSpare(square)) continue;
      this.#walks++;
      // Check again after each join, since the island may have been joined to another island.
      while (this.#isOnIsland(loop, square, firstWalk, work)) {
        if (!this.#joinIsland(loop, square, kept, work)) return false;
      }
    }
    return true;
  }

  /**
   * Whether `start` is on an island. It walks along the links from there. If the walk comes back to
   * `start`, that is an island. If it meets the body, or an earlier walk that led to the body, it
   * is not.
   */
  #isOnIsland(loop: Loop, start: SquareIndex, firstWalk: number, work: WorkMeter): boolean {
    const { offsets } = this.#grid;
    const walkedIn = this.#walkedIn;
    const walk = this.#walks;
    let square = start;
    let direction = firstOf(loop.linksOf(start));
    let steps = 0;
    do {
      const leadsToBody = walkedIn[square] >= firstWalk && walkedIn[square] < walk;
      if (leadsToBody || !loop.isFree(square)) break;
      walkedIn[square] = walk;
      steps++;
      square += offsets[direction];
      direction = loop.onward(square, direction);
    } while (square !== start);
    work.spend(steps);
    return steps > 0 && square === start;
  }

  /** Goes around the island that was just walked, and says whether it could be joined anywhere. */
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
    const isParallel = has(loop.looseLinksOf(beside), along);
    if (!isParallel || this.#walkedIn[beside] === this.#walks) return false;
    const corners = [square, square + offsets[along], beside, beside + offsets[along]];
    if (corners.includes(kept)) return false;
    loop.toggleLink(square, along);
    loop.toggleLink(beside, along);
    loop.toggleLink(square, across);
    loop.toggleLink(square + offsets[along], across);
    return true;
  }
}
