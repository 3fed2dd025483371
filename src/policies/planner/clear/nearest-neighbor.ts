import type { Board } from '../../../board/board.js';
import { HEADS, movesAlong } from '../../../board/move.js';
import type { SquareIndex } from '../../../board/padded-grid.js';
import { SPAM } from '../../../board/square.js';
import { GridBfs, WALLS_AND_BODY } from '../../../pathfinding/grid-bfs.js';
import { hadlockSearch } from '../../../pathfinding/hadlock.js';
import type { Scratch } from '../../../pathfinding/scratch.js';
import { nextPlan } from '../../reposition/reposition.js';
import type { IndexedPlan } from '../../strategy.js';
import type { WorkMeter } from '../../work-meter.js';
import { Rollout } from './rollout.js';

/** On a smaller board, or with more spam, this method is no quicker than a plain rollout. */
const MIN_AREA = 250_000;
const MAX_SPAM = 20_000;
const MAX_WORK = 15_000_000;
/**
 * Within this many steps, a search finds spam sooner than measuring the way to every spam would.
 */
const NEAR = 12;
const REPOSITION_POSITIONS = 500;

/**
 * The nearest-neighbor tour, for huge boards with little spam. It plays much as `'greedy'` does.
 * But if no spam is near, it picks the nearest by Manhattan distance, and goes there by Hadlock's
 * algorithm. In the open, that visits about d squares to reach spam d steps away. Breadth-first
 * search would visit 2d².
 *
 *     . . b . .
 *     . b b b .      To find the spam, breadth-first search visits every b and h.
 *     b b @ h $      Hadlock's algorithm, which is told where it is, visits only h.
 *     . b ^ b .
 *
 * It returns `undefined` unless it eats all the spam.
 */
export function nearestNeighborTour(
  board: Board,
  scratch: Scratch,
  work: WorkMeter,
): IndexedPlan[] | undefined {
  const { grid } = board;
  if (grid.area < MIN_AREA || grid.spam > MAX_SPAM) return undefined;
  const share = work.share(MAX_WORK);
  const spam = grid.indexesOf(SPAM);
  const { spamLeft, plans } = new Rollout(board, share).finish(() => {
    const path = nearPath(board, scratch, share) ?? farPath(board, scratch, spam, share);
    if (path === undefined) return nextPlan(board, scratch, REPOSITION_POSITIONS, share);
    // A path may pass over other spam, and a plan ends at its first meal.
    const meal = path.findIndex((square) => grid.squares[square] === SPAM);
    const head = path[0] === board.squareOf('front') ? 'front' : 'back';
    const moves = movesAlong(grid, path.slice(0, meal + 1), head);
    return { moves, repositioning: false };
  });
  return spamLeft === 0 ? plans : undefined;
}

function nearPath(board: Board, scratch: Scratch, work: WorkMeter): SquareIndex[] | undefined {
  const heads = HEADS.map((head) => board.squareOf(head));
  const bfs = new GridBfs(scratch, heads, WALLS_AND_BODY);
  const goal = bfs.searchForSpam(NEAR);
  work.spend(bfs.expanded);
  return goal === undefined ? undefined : scratch.pathTo(goal);
}

/** `spam` is the squares that had any at the start. */
function farPath(
  board: Board,
  scratch: Scratch,
  spam: readonly SquareIndex[],
  work: WorkMeter,
): SquareIndex[] | undefined {
  const { grid } = board;
  let [goal, distance] = [0, Infinity];
  for (const square of spam) {
    if (grid.squares[square] !== SPAM) continue;
    const steps = board.distanceTo(square);
    if (steps < distance) [goal, distance] = [square, steps];
  }
  const head = grid.manhattan(board.squareOf('front'), goal) === distance ? 'front' : 'back';
  const body = board.cellsFrom(head);
  const { end, expanded } = hadlockSearch(scratch, body[0], goal, body);
  work.spend(spam.length + expanded);
  return end === undefined ? undefined : scratch.pathTo(end);
}
