import type { Board } from '../../../board/board.js';
import type { Scratch } from '../../../pathfinding/scratch.js';
import type { IndexedPlan, StopReason } from '../../strategy.js';
import type { WorkMeter } from '../../work-meter.js';
import { suitsExactSearch } from './frontier.js';
import { GreedyBestFirst } from './greedy-best-first.js';
import { isCrowded, lapOfLoop } from './lap.js';
import { nearestNeighborTour } from './nearest-neighbor.js';
import { Rollout } from './rollout.js';
import { RolloutSearch } from './rollout-search.js';
import { sweepStrips } from './strip-sweep.js';
import { countWalledOff } from './walled-off.js';

// The work that each method may do for one decision.
const ROLLOUT_WORK = 20_000_000;
const EXACT_WORK = 10_000_000;
/** Where a sweep or a lap clears the level, retries can only save moves, so they get less. */
const SHORTENING_WORK = 4_000_000;
// A small board gets less, so that one that cannot be cleared is still quick to play.
const RETRIES_PER_SQUARE = 8;
const EXACT_POSITIONS_PER_SQUARE = 200;
/** This limits the plans' memory. If spam is left, the next decision goes on with the sweep. */
const MAX_SWEEP_MEALS = 100_000;

/**
 * How the planner plays without respawn. First it plays the `'reposition'` policy's game ahead, as
 * a rollout. If that leaves spam, it tries the other methods in this folder. Its last resort is an exact
 * search.
 *
 * It never eats less than `'reposition'` would. Its plans either lead to eating all the spam in the
 * room, or are the rollout that ate most. If the first rollout runs out of work, it may give that
 * rollout's plans so far. The next decision then goes on from there.
 *
 * A caller that has already worked out a lap from this position passes it as `knownLap`.
 */
export function planClearing(
  board: Board,
  scratch: Scratch,
  maxPositions: number,
  work: WorkMeter,
  knownLap?: Rollout,
): readonly IndexedPlan[] | StopReason {
  const rolloutWork = work.share(ROLLOUT_WORK);
  const rollouts = new RolloutSearch(board, scratch, maxPositions, rolloutWork);
  const first = rollouts.best;
  if (first.spamLeft === 0) return first.plans;
  if (first.isStuckAtOnce) return 'stuck';
  const walledOff = countWalledOff(board, scratch);
  const eatsAll = ({ spamLeft }: Rollout): boolean => spamLeft === walledOff;
  if (eatsAll(first)) return first.plans;

  // If the first rollout has not ended, it ran out of work, and may still clear the level. With
  // little spam it would take far fewer moves than a lap. So a lap is then tried only on a crowded
  // board.
  const hasEnded = first.stopReason !== undefined;
  let tour = hasEnded ? undefined : nearestNeighborTour(board, scratch, work);
  tour ??= sweepStrips(board, MAX_SWEEP_MEALS, work);
  if (tour === undefined && (hasEnded || isCrowded(board.grid))) {
    const lap = knownLap ?? lapOfLoop(board, scratch, work);
    if (eatsAll(lap)) tour = lap.plans;
    else if (hasEnded) rollouts.offer(lap);
  }

  const retryWork = tour === undefined ? rolloutWork : rolloutWork.share(SHORTENING_WORK);
  let retries = hasEnded ? RETRIES_PER_SQUARE * board.grid.area : 0;
  while (retries-- > 0 && !retryWork.isSpent && !eatsAll(rollouts.best)) rollouts.retry(retryWork);
  const { best } = rollouts;
  if (eatsAll(best) && (tour === undefined || countMoves(best.plans) <= countMoves(tour))) {
    return best.plans;
  }
  const plans = tour ?? escapeTrap(board, walledOff, maxPositions, work) ?? best.plans;
  return plans.length > 0 ? plans : 'gave-up';
}

/**
 * An exact search, for a level where only a few orders of meals work and the rollouts missed them.
 */
function escapeTrap(
  board: Board,
  walledOff: number,
  maxPositions: number,
  work: WorkMeter,
): IndexedPlan[] | undefined {
  if (!suitsExactSearch(board)) return undefined;
  const positions = Math.min(maxPositions, EXACT_POSITIONS_PER_SQUARE * board.grid.area);
  const moves = new GreedyBestFirst(board, walledOff).run(work.share(EXACT_WORK), positions);
  if (typeof moves === 'string') return undefined;
  const rollout = new Rollout(board, work);
  for (const move of moves) rollout.make(move);
  return rollout.takeBack().plans;
}

function countMoves(plans: readonly IndexedPlan[]): number {
  return plans.reduce((count, { moves }) => count + moves.length, 0);
}
