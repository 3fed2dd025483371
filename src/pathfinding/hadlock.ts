import type { SquareIndex } from '../board/padded-grid.js';
import { DOWN, LEFT, RIGHT, UP } from '../board/point.js';
import { WALL } from '../board/square.js';
import type { Scratch } from './scratch.js';

/**
 * Hadlock's algorithm: A* on a unit grid, with a stack and a list in place of a heap. It is the tuned
 * twin of search/a-star-search.ts.
 *
 * Each step either nears the goal or is a detour, so a path's length is the Manhattan distance plus
 * twice its detours. Round n visits every square that n detours can reach, and so the first path to
 * reach a square is a shortest one.
 *
 *     S 0 # G      the digits are detours; the path takes 3 + 2 × 1 steps
 *     1 1 1 1
 */
export function hadlockSearch(
  scratch: Scratch,
  start: SquareIndex,
  goal: SquareIndex,
  blocked: readonly SquareIndex[],
): SquareIndex[] | undefined {
  scratch.clear(blocked);
  scratch.markStart(start);
  const { queue, marks, base, grid } = scratch;
  const { squares, stride, offsets } = grid;
  const goalX = grid.xOf(goal);
  const goalRow = goal - goalX;
  // Each square is entered once, so a list from one end of the queue never meets a stack from the
  // other: `finished` counts the squares expanded, and those to expand lie from `top` on.
  const bottom = queue.length;
  let finished = 0;
  let top = bottom - 1;
  queue[top] = start;

  while (top < bottom) {
    const roundStart = finished;
    while (top < bottom) {
      const square = queue[top++];
      if (square === goal) return scratch.pathTo(goal);
      queue[finished++] = square;
      const x = square % stride;
      if (square - x !== goalRow) {
        const direction = square > goal ? UP : DOWN;
        const next = square + offsets[direction];
        if (claim(marks, squares, base, next, direction)) queue[--top] = next;
      }
      if (x !== goalX) {
        const direction = x > goalX ? LEFT : RIGHT;
        const next = square + offsets[direction];
        if (claim(marks, squares, base, next, direction)) queue[--top] = next;
      }
    }
    // The steps toward the goal are taken, so whatever is still open is a detour.
    for (let at = roundStart; at < finished; at++) {
      const square = queue[at];
      if (claim(marks, squares, base, square - stride, UP)) queue[--top] = square - stride;
      if (claim(marks, squares, base, square + 1, RIGHT)) queue[--top] = square + 1;
      if (claim(marks, squares, base, square + stride, DOWN)) queue[--top] = square + stride;
      if (claim(marks, squares, base, square - 1, LEFT)) queue[--top] = square - 1;
    }
  }
  return undefined;
}

/** Marks the square if it is open. No depth is kept, because the first way in is the best. */
function claim(
  marks: Int32Array,
  squares: Uint8Array,
  base: number,
  square: number,
  direction: number,
): boolean {
  if (marks[square] >= base || squares[square] === WALL) return false;
  marks[square] = base + direction;
  return true;
}
