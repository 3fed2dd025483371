import type { ReadonlyDesc } from '../board/desc.js';
import type { ReadonlyGrid } from '../board/grid.js';
import type { Move } from '../board/move.js';
import type { Point } from '../board/point.js';
import type { Level } from '../levels/level.js';
import type { WorldStatus } from './events.js';

/**
 * What a {@link Policy} or a display may ask of a world. The library makes these; do not implement
 * the interface, because it may gain members.
 *
 * @category World
 */
export interface ReadonlyWorld {
  /** A live view of the walls and the spam. Squares under the DESC are empty. */
  readonly grid: ReadonlyGrid;
  /** A live view of the DESC. */
  readonly desc: ReadonlyDesc;
  /** Whether the world goes on, and if not, why. */
  readonly status: WorldStatus;
  /** The moves made so far, by the policy or by the user. */
  readonly steps: number;
  /** The spam eaten so far. */
  readonly eaten: number;
  /** Whether the DESC covers the point, in O(1). It covers none off the grid. */
  occupies(point: Point): boolean;
  /** The moves that are not blocked, in the order of {@link MOVES}. */
  legalMoves(): Move[];
  /**
   * 1 for each of {@link MOVES} that is legal, else 0.
   *
   * @param into - An array of length 8 to fill and return, so that nothing is allocated.
   */
  actionMask(into?: Uint8Array | undefined): Uint8Array;
  /**
   * The board as row-major {@link Observed} codes, in O(area).
   *
   * This is not the whole state: two bodies can cover the same squares in different orders.
   * {@link DescWorld.observeBody | observeBody} gives the order.
   *
   * @param into - An array of length width × height to fill and return, so that nothing is
   * allocated after the first call.
   */
  observe(into?: Uint8Array | undefined): Uint8Array;
  /** A copy of the grid and the DESC as they stand. */
  toLevel(): Level;
  /** Native level text, which `console.log` shows too. */
  toString(): string;
}
