import type { Board } from '../../../board/board.js';
import { floodFill } from '../../../board/flood-fill.js';
import { SPAM } from '../../../board/square.js';
import { type Random, seededRandom } from '../../../support/random.js';
import type { Decision, Settings } from '../../strategy.js';
import { Attempt } from './rollout.js';

/** About a second, in squares searched. */
const MAX_WORK = 20_000_000;
const RETRIES_PER_SQUARE = 8;
/** A retry that needs a long search to free the DESC is cheaper to replace than to rescue. */
const RETRY_BUDGET = 500;
const MAX_STRAY_MOVES = 8;

export interface Rehearsal {
  readonly decision: Decision;
  /** Whether following the decision eats all the spam. */
  readonly clears: boolean;
}

/**
 * Without respawn the future is known, so the game is played in private first. When it ends with
 * spam left, some meals are taken back and played differently, and the attempt that ate most wins.
 *
 * The first attempt is `reposition`'s own game, so the planner never eats less. If that game alone
 * uses up the work, its start is the decision, and the next one picks up from there.
 */
export function rehearse(board: Board, settings: Settings): Rehearsal {
  const first = new Attempt(board, []);
  first.playOn(settings, MAX_WORK);
  const isProvenStuck = first.end === 'stuck' && first.legs.length === 0;
  const isImprovable = first.end !== undefined && first.spamLeft > 0 && !isProvenStuck;
  const { legs, end, spamLeft } = isImprovable ? improve(board, first, settings) : first;
  return {
    decision: legs.length > 0 ? legs : end === 'stuck' ? end : 'gave-up',
    clears: spamLeft === 0,
  };
}

function improve(board: Board, first: Attempt, settings: Settings): Attempt {
  const random = seededRandom(0, 'planner');
  const retrySettings = { ...settings, budget: Math.min(settings.budget, RETRY_BUDGET) };
  const outOfReach = spamOutsideRoom(board);
  let best = first;
  // Building on attempts that are only as good as the best gets around what no one change can.
  let latest = first;
  let workLeft = MAX_WORK - first.work;
  let retries = RETRIES_PER_SQUARE * board.grid.area;
  while (retries-- > 0 && workLeft > 0 && best.spamLeft > outOfReach) {
    const kept = latest.legs.length - legsToRewind(latest.legs.length, random);
    const attempt = new Attempt(board, latest.legs.slice(0, kept));
    attempt.stray(1 + random.below(MAX_STRAY_MOVES), random);
    attempt.playOn(retrySettings, workLeft);
    workLeft -= attempt.work;
    if (attempt.spamLeft <= latest.spamLeft) latest = attempt;
    if (attempt.spamLeft < best.spamLeft) best = attempt;
  }
  return best;
}

/** Each doubling is as likely as the next: the fatal mistake is usually recent, but not always. */
function legsToRewind(legs: number, random: Random): number {
  const least = 1 << random.below(32 - Math.clz32(legs | 1));
  return Math.min(legs, least + random.below(least));
}

function spamOutsideRoom(board: Board): number {
  const { grid } = board;
  let outside = grid.spam;
  floodFill(grid, board.squareOf('front'), new Uint8Array(grid.squares.length), (square) => {
    if (grid.squares[square] === SPAM) outside--;
  });
  return outside;
}
