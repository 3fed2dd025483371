import { type Head, type MoveIndex, moveIndex, otherHead } from '../../../board/move.js';
import type { SquareIndex } from '../../../board/padded-grid.js';
import type { Loop } from '../loop/loop.js';

// In a side trip, one head leaves the loop and goes straight to the spam. Then the other head
// follows the loop until it has drawn the stray cells back, which takes as many moves again. So
// even spam in a dead end is safe to eat. "A lap" in docs/planner.md has a drawing.

/**
 * A trip keeps off the next 16 squares of the loop ahead of the other head, which needs them to
 * draw the trip back. Each move of that head pulls in one stray cell, unless the move eats. So the
 * head could run into a stray cell only by eating 16 times, with each new spam appearing just ahead
 * of it. The chance of that is below 1 in 16 factorial, or 1 in 2 × 10¹³.
 */
const RESERVED_SQUARES = 16;
/** With this much of the loop free, a body finds its way back onto it from anywhere. */
const AMPLE_GAP = 2500;

/** A side trip over spare squares alone. **No stray cell is on the loop, so none can block it.** */
export function tripOverSpareSquares(
  loop: Loop,
  head: Head,
  distances: Int32Array,
  from = loop.squareOf(head),
): MoveIndex[] | undefined {
  return descend(loop, head, from, distances, (square) => loop.isSpare(square));
}

/**
 * A side trip that may also cut across the loop, **but not across the squares that the other head
 * needs to draw it back**. That is safe only if the other head stays on the loop, and no other spam
 * lies in its way. So it is refused where either could fail, unless the loop has ample room.
 * A board without walls never needs one, and so keeps its proof.
 */
export function tripAcrossLoop(
  loop: Loop,
  head: Head,
  distances: Int32Array,
): MoveIndex[] | undefined {
  if (loop.grid.walls === 0) return undefined;
  const leavesLoop = distances[loop.squareOf(head)] >= loop.bodyLength;
  if (loop.gap < AMPLE_GAP && (leavesLoop || loop.grid.spam > 1)) return undefined;
  const reserved = loop.ahead(otherHead(head), RESERVED_SQUARES);
  return descend(
    loop,
    head,
    loop.squareOf(head),
    distances,
    (square) => loop.isFree(square) && !reserved.includes(square),
  );
}

/**
 * Takes steps that each come nearer to spam, until it eats. It gives `undefined` if it is blocked.
 */
function descend(
  loop: Loop,
  head: Head,
  from: SquareIndex,
  distances: Int32Array,
  mayEnter: (square: SquareIndex) => boolean,
): MoveIndex[] | undefined {
  const { offsets } = loop.grid;
  const moves: MoveIndex[] = [];
  for (let square = from; distances[square] > 0; ) {
    const direction = offsets.findIndex(
      (offset) => distances[square + offset] < distances[square] && mayEnter(square + offset),
    );
    if (direction < 0) return undefined;
    moves.push(moveIndex(head, direction));
    square += offsets[direction];
  }
  return moves;
}
