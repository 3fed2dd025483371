import { DOWN, LEFT, RIGHT, UP } from '../board/point.js';
import type { Search } from './search.js';

/**
 * Hadlock's algorithm: a shortest way from the search's one start to one goal, which `pathTo` then
 * gives. Says whether there is one.
 *
 * A step either nears the goal or is a detour, and a path's length is the Manhattan distance plus
 * twice its detours. So this is A* without a heap: go everywhere that needs no further detour, then
 * take one detour from each of those squares, and repeat.
 */
export function spreadByDetours(search: Search, goal: number): boolean {
  const { queue, terrain } = search;
  const { stride } = terrain;
  const goalX = terrain.xOf(goal);
  const goalRow = goal - goalX;
  // Each square is entered once, so a list from one end of the queue never meets a stack from the
  // other: `finished` counts the squares expanded, and those to expand lie from `top` on.
  let finished = 0;
  let top = queue.length - 1;
  queue[top] = queue[0];
  const step = (square: number, direction: number): void => {
    if (search.isOpen(square)) {
      search.enter(square, direction);
      queue[--top] = square;
    }
  };

  while (top < queue.length) {
    const roundStart = finished;
    while (top < queue.length) {
      const square = queue[top++];
      if (square === goal) return true;
      queue[finished++] = square;
      const x = square % stride;
      if (square - x > goalRow) step(square - stride, UP);
      else if (square - x < goalRow) step(square + stride, DOWN);
      if (x > goalX) step(square - 1, LEFT);
      else if (x < goalX) step(square + 1, RIGHT);
    }
    // The steps toward the goal are taken, so whatever is still open is a detour.
    for (let at = roundStart; at < finished; at++) {
      const square = queue[at];
      step(square - stride, UP);
      step(square + 1, RIGHT);
      step(square + stride, DOWN);
      step(square - 1, LEFT);
    }
  }
  return false;
}
