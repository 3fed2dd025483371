import type { Board } from '../../../board/board.js';
import { floodFill } from '../../../board/flood-fill.js';
import { SPAM } from '../../../board/square.js';
import { type Random, seededRandom } from '../../../support/random.js';
import type { Situation } from '../../strategy.js';
import type { Proposal } from '../method.js';
import { Rollout } from './rollout.js';

/** About a second, in squares searched. */
const MAX_WORK = 20_000_000;
const RETRIES_PER_SQUARE = 8;
/** A retry that needs a long search to free the DESC is cheaper to replace than to rescue. */
const RETRY_BUDGET = 500;
const MAX_STRAY_MOVES = 8;

/**
 * Local search over rollouts. Without respawn the future is known, so the game is played ahead. When
 * it ends with spam left, some meals are taken back and played differently, and the rollout that ate
 * most wins.
 *
 * The first rollout is `reposition`'s own game, so the planner never eats less. If that game alone
 * uses up the work, its start is the decision, and the next one picks up from there.
 */
export function searchRollouts(situation: Situation): Proposal {
  const first = new Rollout(situation, []);
  first.finish(situation.budget, MAX_WORK);
  const isProvenStuck = first.end === 'stuck' && first.segments.length === 0;
  const isImprovable = first.end !== undefined && first.spamLeft > 0 && !isProvenStuck;
  const { segments, end, spamLeft } = isImprovable ? improve(situation, first) : first;
  return {
    decision: segments.length > 0 ? { segments } : end === 'stuck' ? end : 'gave-up',
    isFallback: spamLeft > 0,
  };
}

function improve(situation: Situation, first: Rollout): Rollout {
  const random = seededRandom(0, 'planner');
  const outOfReach = spamOutsideRoom(situation.board);
  let best = first;
  // Building on rollouts that are only as good as the best gets around what no one change can.
  let latest = first;
  let workLeft = MAX_WORK - first.work;
  let retries = RETRIES_PER_SQUARE * situation.board.grid.area;
  while (retries-- > 0 && workLeft > 0 && best.spamLeft > outOfReach) {
    const kept = latest.segments.length - segmentsToRewind(latest.segments.length, random);
    const rollout = new Rollout(situation, latest.segments.slice(0, kept));
    rollout.stray(1 + random.below(MAX_STRAY_MOVES), random);
    rollout.finish(Math.min(situation.budget, RETRY_BUDGET), workLeft);
    workLeft -= rollout.work;
    if (rollout.spamLeft <= latest.spamLeft) latest = rollout;
    if (rollout.spamLeft < best.spamLeft) best = rollout;
  }
  return best;
}

/** Each doubling is as likely as the next: the fatal mistake is usually recent, but not always. */
function segmentsToRewind(segments: number, random: Random): number {
  const least = 1 << random.below(32 - Math.clz32(segments | 1));
  return Math.min(segments, least + random.below(least));
}

function spamOutsideRoom(board: Board): number {
  const { grid } = board;
  let outside = grid.spam;
  floodFill(grid, board.squareOf('front'), new Uint8Array(grid.squares.length), (square) => {
    if (grid.squares[square] === SPAM) outside--;
  });
  return outside;
}
