import type { Board } from '../board/board.js';
import { COVERED, EMPTY, SPAM, type Square, WALL } from '../board/square.js';

const FRONT = 4;
const BACK = 5;

/**
 * The codes that {@link DescWorld.observe} writes: those of a square, and three for the DESC.
 *
 * @category World
 */
export const Observed: typeof Square & {
  /** A cell between the heads. */
  readonly Body: 3;
  /** The front head. */
  readonly Front: 4;
  /** The back head. */
  readonly Back: 5;
} = /* @__PURE__ */ Object.freeze({
  Empty: EMPTY,
  Wall: WALL,
  Spam: SPAM,
  Body: COVERED,
  Front: FRONT,
  Back: BACK,
});

export function writeObservation(board: Board, into: Uint8Array): Uint8Array {
  const { grid } = board;
  grid.writeSquares(into);
  into[grid.rowMajor(board.squareOf('front'))] = FRONT;
  into[grid.rowMajor(board.squareOf('back'))] = BACK;
  return into;
}
