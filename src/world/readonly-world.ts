import type { ReadonlyDesc } from '../board/desc.js';
import type { ReadonlyGrid } from '../board/grid.js';
import type { Move } from '../board/move.js';
import type { Point } from '../board/point.js';
import type { Level } from '../levels/level.js';
import type { DescWorld } from './desc-world.js';
import type { WorldStatus } from './events.js';
import type { WorldOptions } from './options.js';
import type { Snapshot } from './snapshot/format.js';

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
   * {@link observeBody} gives the order.
   *
   * @param into - An array of length width × height to fill and return, so that nothing is
   * allocated after the first call.
   */
  observe(into?: Uint8Array | undefined): Uint8Array;
  /**
   * One number a square, row-major: 0 off the body, else 1 at the front up to `length` at the back.
   * Together with {@link observe}, it is the whole board.
   *
   * @example
   * ```js
   * import { DescWorld } from 'desc-sim';
   *
   * console.log(new DescWorld('>>@.$').observeBody().join(' ')); // 3 2 1 0 0
   * ```
   *
   * @param into - An array of length width × height to fill and return, so that nothing is
   * allocated.
   */
  observeBody(into?: Int32Array | undefined): Int32Array;
  /**
   * A key for this position: a 64-bit Zobrist hash of the squares and the body, front first, as 16
   * hexadecimal digits. It leaves out the counts, the draws to come and the dominant head. The first
   * call is O(area), and the others O(1). The values may differ between releases.
   */
  hash(): string;
  /**
   * An independent world with the same future and no listeners, in O(area). A clone that a policy
   * makes of its own world draws other spam, so that the policy cannot foresee the real spam.
   *
   * @param options - Those given replace the world's own. A `seed` changes the draws to come. A
   * `policy` or `budget` drops the plan, and lets a world that is stuck or gave up try again. The
   * planner also plans afresh when `respawn` changes.
   */
  clone(options?: WorldOptions | undefined): DescWorld;
  /**
   * All that the future depends on, as plain JSON data, in O(area). Like a clone, a snapshot that
   * a policy takes of its own world draws other spam.
   *
   * @example
   * ```js
   * import { DescWorld } from 'desc-sim';
   *
   * const saved = JSON.stringify(new DescWorld('>@..$'));
   * console.log(DescWorld.fromSnapshot(saved)); // >@..$
   * ```
   */
  snapshot(): Snapshot;
  /** A copy of the grid and the DESC as they stand. */
  toLevel(): Level;
  /** Native level text, which `console.log` shows too. */
  toString(): string;
}
