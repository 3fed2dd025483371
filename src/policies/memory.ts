import type { PaddedGrid, SquareIndex } from '../board/padded-grid.js';
import type { Point } from '../board/point.js';

/** The squares of a loop, in order. The last is beside the first. */
export type Cycle = readonly SquareIndex[];

/**
 * What the planner keeps from one decision to the next: its loop, at one byte for each square. A
 * Memory is never changed in place, so a clone can share it and an undo can bring it back. The user
 * may move the DESC or edit the grid between decisions, so check that the loop still fits the
 * board.
 */
export interface Memory {
  /** A square of the loop. */
  readonly start: Point;
  /** The direction of each step, from `start` all the way around and back to it. */
  readonly directions: Uint8Array;
}

export function remember(grid: PaddedGrid, cycle: Cycle): Memory {
  const directions = new Uint8Array(cycle.length);
  cycle.forEach((square, at) => {
    directions[at] = grid.directionTo(square, cycle[(at + 1) % cycle.length]);
  });
  return { start: grid.pointAt(cycle[0]), directions };
}

export function recall(grid: PaddedGrid, { start, directions }: Memory): Cycle {
  const cycle = [grid.indexOf(start.x, start.y)];
  for (let at = 1; at < directions.length; at++) {
    cycle.push(cycle[at - 1] + grid.offsets[directions[at - 1]]);
  }
  return cycle;
}
