import type { Board } from '../board/board.js';
import type { Point } from '../board/point.js';
import { COVERED, EMPTY, SPAM, type Square, WALL } from '../board/square.js';
import type { Link } from '../collections/dl-deque.js';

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

/** Writes the board's Observed codes, given its squares in row-major order. */
export function writeObservation(board: Board, rowMajor: Uint8Array, into: Uint8Array): Uint8Array {
  into.set(rowMajor);
  into[board.grid.rowMajor(board.squareOf('front'))] = FRONT;
  into[board.grid.rowMajor(board.squareOf('back'))] = BACK;
  return into;
}

/** Numbers the cells from 1 at the front, and writes 0 elsewhere. */
export function writeBodyObservation(board: Board, into: Int32Array): Int32Array {
  into.fill(0);
  let link: Link<Point> | undefined = board.desc.linkAt('front');
  for (let place = 1; link !== undefined; link = link.next) {
    into[link.value.y * board.grid.width + link.value.x] = place++;
  }
  return into;
}
