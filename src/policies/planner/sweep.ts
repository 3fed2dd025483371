import type { Board } from '../../board/board.js';
import { type MoveCode, moveCode } from '../../board/move.js';
import { DOWN, LEFT, RIGHT } from '../../board/point.js';
import { SPAM } from '../../board/square.js';
import type { Leg } from '../strategy.js';

/** Bounds a plan's memory. The next decision finds the body still behind the front, and goes on. */
const MOST_LEGS = 100_000;

/**
 * Takes the front head down the rows, right and left by turns, and along each only as far as its
 * spam and the next row's require. It never goes back, so it clears a board without walls if the
 * body is behind the front and all the spam ahead, as at the default start; else `undefined`.
 */
export function sweep(board: Board): Leg[] | undefined {
  const { terrain } = board;
  if (terrain.walls > 0) return undefined;
  const { codes, width, steps } = terrain;
  /** How far along its row's direction a square is. */
  const progress = (square: number): number =>
    terrain.yOf(square) % 2 === 0 ? terrain.xOf(square) : width - 1 - terrain.xOf(square);
  const order = (square: number): number => terrain.yOf(square) * width + progress(square);

  let head = board.squareOf('front');
  if (board.cellsFrom('front').some((cell) => order(cell) > order(head))) return undefined;
  /** For each row, the progress at which the head may turn down. */
  const turns = new Int32Array(terrain.height);
  for (let spam = codes.indexOf(SPAM); spam >= 0; spam = codes.indexOf(SPAM, spam + 1)) {
    if (order(spam) < order(head)) return undefined;
    const y = terrain.yOf(spam);
    turns[y] = Math.max(turns[y], progress(spam));
    if (y > 0) turns[y - 1] = Math.max(turns[y - 1], width - 1 - progress(spam));
  }

  const legs: Leg[] = [];
  let moves: MoveCode[] = [];
  while (legs.length < Math.min(terrain.spam, MOST_LEGS)) {
    const y = terrain.yOf(head);
    const onward = y % 2 === 0 ? RIGHT : LEFT;
    const direction = progress(head) < turns[y] ? onward : DOWN;
    moves.push(moveCode('front', direction));
    head += steps[direction];
    if (codes[head] === SPAM) {
      legs.push({ moves, repositioning: false });
      moves = [];
    }
  }
  return legs;
}
