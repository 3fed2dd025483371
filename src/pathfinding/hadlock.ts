import type { SquareIndex } from '../board/padded-grid.js';
import { WALL } from '../board/square.js';
import { Entry, Mark, type Scratch } from './scratch.js';

/** Where a search ended. If it has no `end` and did not use up its budget, there is no path. */
export interface SearchEnd {
  readonly end: SquareIndex | undefined;
  readonly expanded: number;
}

/**
 * Hadlock's algorithm is A* for a grid where every step costs 1. It needs only two stacks, where A*
 * needs a heap. Read search/best-first-search.ts first.
 *
 * A step either goes toward the goal, or is a **detour** away from it. So a path's length is the
 * Manhattan distance plus twice its detours. Round n visits every square that can be reached with n
 * detours. So **the first path to reach a square is a shortest one**.
 *
 *     S 0 # G      the digits are detours; the path takes 3 + 2 × 1 steps
 *     1 1 1 1
 *
 * The search ends on the first square within `radius` of the goal by Manhattan distance. It gives
 * up after expanding `budget` squares. Each mark holds the step that entered its square. Only the
 * last square's mark also holds a depth.
 */
export function hadlockSearch(
  scratch: Scratch,
  start: SquareIndex,
  goal: SquareIndex,
  blocked: readonly SquareIndex[],
  radius = 0,
  budget = scratch.grid.area,
): SearchEnd {
  scratch.clear(blocked);
  scratch.markStart(start);
  const { queue, marks, base, grid } = scratch;
  const { squares, stride } = grid;
  const goalX = grid.xOf(goal);
  const goalRow = goal - goalX; // The first square of the goal's row.

  // The two stacks grow toward each other in one array. No square is in both, so they never meet.
  //
  //     [ expanded in this round →  done      top  ← still to expand ]
  const bottom = queue.length;
  let done = 0;
  let top = bottom - 1;
  let expanded = 0; // In earlier rounds.
  queue[top] = start;

  for (let detours = 0; top < bottom; detours++) {
    // First take every step that nears the goal. Newest first, so that in the open the search runs
    // straight there, and does not fill the rectangle of equally good paths.
    while (top < bottom) {
      const square = queue[top++];
      if (square === goal || (radius > 0 && grid.manhattan(square, goal) <= radius)) {
        // Near enough. The detours tell the path's length, which goes in the mark.
        const steps = grid.manhattan(start, goal) - grid.manhattan(square, goal) + 2 * detours;
        marks[square] += Mark.PerDepth * steps;
        scratch.deepest = steps;
        return { end: square, expanded: expanded + done };
      }
      if (expanded + done === budget) return { end: undefined, expanded: budget };
      // Keep the square, so that its detours can be tried when this round ends.
      queue[done++] = square;

      // Each block below is one step: if the neighbor is unmarked, mark it, and push it unless it is
      // a wall. Walls are marked so that the next look at one ends at the first test. The blocks are
      // written out, because a function for them makes the search a tenth slower.
      const x = square % stride;
      if (square - x > goalRow && marks[square - stride] < base) {
        marks[square - stride] = base + Entry.Up;
        if (squares[square - stride] !== WALL) queue[--top] = square - stride;
      }
      if (square < goalRow && marks[square + stride] < base) {
        marks[square + stride] = base + Entry.Down;
        if (squares[square + stride] !== WALL) queue[--top] = square + stride;
      }
      if (x < goalX && marks[square + 1] < base) {
        marks[square + 1] = base + Entry.Right;
        if (squares[square + 1] !== WALL) queue[--top] = square + 1;
      }
      if (x > goalX && marks[square - 1] < base) {
        marks[square - 1] = base + Entry.Left;
        if (squares[square - 1] !== WALL) queue[--top] = square - 1;
      }
    }
    expanded += done;

    // Any neighbor of this round's squares that is still unmarked takes one more detour to reach.
    // The same four blocks push those neighbors, which begin the next round.
    while (done > 0) {
      const square = queue[--done];
      if (marks[square - stride] < base) {
        marks[square - stride] = base + Entry.Up;
        if (squares[square - stride] !== WALL) queue[--top] = square - stride;
      }
      if (marks[square + 1] < base) {
        marks[square + 1] = base + Entry.Right;
        if (squares[square + 1] !== WALL) queue[--top] = square + 1;
      }
      if (marks[square + stride] < base) {
        marks[square + stride] = base + Entry.Down;
        if (squares[square + stride] !== WALL) queue[--top] = square + stride;
      }
      if (marks[square - 1] < base) {
        marks[square - 1] = base + Entry.Left;
        if (squares[square - 1] !== WALL) queue[--top] = square - 1;
      }
    }
  }
  // No square is left to begin a round, so the goal cannot be reached.
  return { end: undefined, expanded };
}
