import { DOWN, LEFT, RIGHT, UP } from '../board/point.js';
import { WALL } from '../board/square.js';
import type { Search } from './grid-bfs.js';

/**
 * Hadlock's algorithm: a shortest way from the search's one start to one goal, which `pathTo` then
 * gives. Says whether there is one.
 *
 * A step either nears the goal or is a detour, and a path's length is the Manhattan distance plus
 * twice its detours. So this is A* without a heap: go everywhere that needs no further detour, then
 * take one detour from each of those squares, and repeat.
 */
export function spreadByDetours(search: Search, goal: number): boolean {
  const { queue, marks, base, grid } = search;
  const { squares, stride, offsets } = grid;
  const goalX = grid.xOf(goal);
  const goalRow = goal - goalX;
  // Each square is entered once, so a list from one end of the queue never meets a stack from the
  // other: `finished` counts the squares expanded, and those to expand lie from `top` on.
  const bottom = queue.length;
  let finished = 0;
  let top = bottom - 1;
  queue[top] = queue[0];

  while (top < bottom) {
    const roundStart = finished;
    while (top < bottom) {
      const square = queue[top++];
      if (square === goal) return true;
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
  return false;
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
