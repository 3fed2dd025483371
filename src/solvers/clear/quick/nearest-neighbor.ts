import type { Board } from '../../../board/board.js';
import { movesAlong } from '../../../board/move.js';
import type { SquareIndex } from '../../../board/padded-grid.js';
import { SPAM } from '../../../board/square.js';
import { hadlockSearch } from '../../../pathfinding/hadlock.js';
import type { Scratch } from '../../../pathfinding/scratch.js';
import { nextSegment, type PlanSegment } from '../../next-segment.js';
import type { Budget } from '../budget.js';
import { type Player, Rollout } from './rollout.js';

/** Each meal looks at all the spam, so the work grows with the square of their number. */
const MAX_SPAM = 3000;
const REPOSITION_POSITIONS = 500;

/**
 * The nearest-neighbor tour, for huge boards with little spam. It plays much as `'greedy'` does, but
 * picks each meal by Manhattan distance and goes there by Hadlock's algorithm. In the open, spam
 * that is d steps away then costs about d squares of search, where breadth-first search takes 2d².
 *
 *     . . b . .
 *     . b b b .      To find the spam, breadth-first search visits every b and h.
 *     b b @ h $      Hadlock's algorithm, which is told where it is, visits only h.
 *     . b ^ b .
 *
 * It gives a whole clearing or nothing.
 */
export function nearestNeighborTour(
  board: Board,
  scratch: Scratch,
  budget: Budget,
): PlanSegment[] | undefined {
  if (board.grid.spam > MAX_SPAM) return undefined;
  const { end, segments } = new Rollout(board, budget).finish(
    nearestNeighborPlayer(board, scratch),
  );
  return end === 'cleared' ? segments : undefined;
}

function nearestNeighborPlayer(board: Board, scratch: Scratch): Player {
  const { grid } = board;
  let spam = grid.indexesOf(SPAM);
  return () => {
    spam = spam.filter((square) => grid.squares[square] === SPAM);
    const goal = nearest(board, spam);
    const distance = board.distanceTo(goal);
    const head = grid.manhattan(board.squareOf('front'), goal) === distance ? 'front' : 'back';
    const body = board.cellsFrom(head);
    const path = hadlockSearch(scratch, body[0], goal, body);
    if (path === undefined) {
      // The body is in the way, and the search may have been all over the board to learn that.
      const { next, work } = nextSegment(board, scratch, REPOSITION_POSITIONS);
      return { next, work: work + grid.area / 8 };
    }
    const detours = (path.length - 1 - distance) / 2;
    // A path may pass over other spam, and a segment ends at its first meal.
    const meal = path.findIndex((square) => grid.squares[square] === SPAM);
    return {
      next: { moves: movesAlong(grid, path.slice(0, meal + 1), head), repositioning: false },
      work: spam.length + body.length + path.length * (1 + 2 * detours),
    };
  };
}

function nearest(board: Board, squares: readonly SquareIndex[]): SquareIndex {
  let best = squares[0];
  let least = Infinity;
  for (const square of squares) {
    const distance = board.distanceTo(square);
    if (distance < least) [best, least] = [square, distance];
  }
  return best;
}
