import { type MoveIndex, moveIndex } from '../../../board/move.js';
import { DOWN, LEFT, RIGHT } from '../../../board/point.js';
import { SPAM } from '../../../board/square.js';
import type { PlanSegment } from '../../../solvers/next-segment.js';
import type { Situation } from '../../strategy.js';
import type { Proposal } from '../method.js';

/** Bounds a plan's memory. The next decision finds the body still behind the front, and goes on. */
const MAX_SEGMENTS = 100_000;

/**
 * Takes the front head down the rows, right and left by turns, and along each only as far as its
 * spam and the next row's require. It never goes back, so it clears a board without walls if the
 * body is behind the front and all the spam ahead, as at the default start; else `undefined`.
 */
export function sweepRows({ board }: Situation): Proposal | undefined {
  const { grid } = board;
  if (grid.walls > 0) return undefined;
  const { squares, width, offsets } = grid;
  /** How far along its row's direction a square is. */
  const progress = (square: number): number =>
    grid.yOf(square) % 2 === 0 ? grid.xOf(square) : width - 1 - grid.xOf(square);
  const order = (square: number): number => grid.yOf(square) * width + progress(square);

  let head = board.squareOf('front');
  if (board.cellsFrom('front').some((cell) => order(cell) > order(head))) return undefined;
  /** For each row, the progress at which the head may turn down. */
  const turns = new Int32Array(grid.height);
  for (let spam = squares.indexOf(SPAM); spam >= 0; spam = squares.indexOf(SPAM, spam + 1)) {
    if (order(spam) < order(head)) return undefined;
    const y = grid.yOf(spam);
    turns[y] = Math.max(turns[y], progress(spam));
    if (y > 0) turns[y - 1] = Math.max(turns[y - 1], width - 1 - progress(spam));
  }

  const segments: PlanSegment[] = [];
  let moves: MoveIndex[] = [];
  while (segments.length < Math.min(grid.spam, MAX_SEGMENTS)) {
    const y = grid.yOf(head);
    const onward = y % 2 === 0 ? RIGHT : LEFT;
    const direction = progress(head) < turns[y] ? onward : DOWN;
    moves.push(moveIndex('front', direction));
    head += offsets[direction];
    if (squares[head] === SPAM) {
      segments.push({ moves, repositioning: false });
      moves = [];
    }
  }
  return { decision: { segments } };
}
