import type { PaddedGrid, SquareIndex } from '../../board/padded-grid.js';
import { WALL } from '../../board/square.js';
import type { Scratch } from '../scratch.js';
import type { SquareList } from '../square-list.js';

// In this file, a square's mark is the scratch's base plus any of these flags.
const IN_A_RING = 1;
/** Blocked, or already taken by a flood fill. */
const CLOSED = 2;
const START = 4;

/**
 * Finds the first ring around the goals that a start may be able to reach. Ring n is the squares at
 * a Manhattan distance of n from the nearest goal, whether they are walls or not.
 *
 * Each ring is tested by a flood fill from its open squares. If the fill ends without meeting a
 * start, the ring is sealed off, and the next ring is tried. After about `budget` squares, it
 * settles for the ring that it is testing. Either way, **no start can reach an earlier ring**.
 *
 *     # # # # 4      The fill from 0 takes the whole room, and meets no start. Rings 1 and 2 have
 *     # 0 1 # 3      only walls and squares of that room. The fill from 3 meets S, so ring 3 it is.
 *     # # # # S
 */
export function firstOpenRing(
  scratch: Scratch,
  starts: SquareList,
  goals: SquareList,
  blocked: readonly SquareIndex[],
  budget: number,
): { radius: number; ring: SquareIndex[] } {
  scratch.clear();
  const { marks, base, grid } = scratch;
  const has = (square: SquareIndex, flag: number): boolean =>
    marks[square] >= base && (marks[square] & flag) !== 0;
  const add = (square: SquareIndex, flag: number): void => {
    marks[square] = Math.max(marks[square], base) | flag;
  };
  for (const square of blocked) add(square, CLOSED);
  for (const square of starts) add(square, START);
  for (const square of goals) add(square, IN_A_RING);
  let work = 0;

  /** The flood fill. False if it meets a start, or runs out of budget first. */
  function isSealedOff(ring: readonly SquareIndex[]): boolean {
    const stack = ring.slice();
    for (let square = stack.pop(); square !== undefined; square = stack.pop()) {
      // Test for a start first, because a start may also be blocked.
      if (has(square, START)) return false;
      if (has(square, CLOSED) || grid.squares[square] === WALL) continue;
      if (++work > budget) return false;
      add(square, CLOSED);
      for (const offset of grid.offsets) stack.push(square + offset);
    }
    return true;
  }

  function ringAfter(ring: readonly SquareIndex[]): SquareIndex[] {
    const next: SquareIndex[] = [];
    for (const square of ring) {
      for (const offset of grid.offsets) {
        if (has(square + offset, IN_A_RING) || isBorder(grid, square + offset)) continue;
        add(square + offset, IN_A_RING);
        next.push(square + offset);
      }
    }
    return next;
  }

  let ring = Array.from(goals);
  let radius = 0;
  for (; work < budget && isSealedOff(ring); radius++) {
    work += ring.length;
    ring = ringAfter(ring);
  }
  return { radius, ring };
}

function isBorder(grid: PaddedGrid, square: SquareIndex): boolean {
  const y = grid.yOf(square);
  return y < 0 || y >= grid.height || grid.xOf(square) === grid.width;
}
