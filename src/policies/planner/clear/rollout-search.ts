import type { Board } from '../../../board/board.js';
import type { Scratch } from '../../../pathfinding/scratch.js';
import { type Random, seededRandom } from '../../../support/random.js';
import { nextPlan } from '../../reposition/reposition.js';
import type { WorkMeter } from '../../work-meter.js';
import { Rollout } from './rollout.js';

/** A retry gets only a short search to free a stuck DESC. Starting another retry costs less. */
const RETRY_POSITIONS = 500;
const MAX_STRAY_MOVES = 8;

/**
 * Local search over rollouts. Without respawn the future is known, so the game is played ahead. When
 * it ends with spam left, some meals are taken back and played differently.
 *
 *     first   meal ─ meal ─ meal ─ meal ─ stuck
 *     retry            └─ a few random moves ─ meal ─ meal ─ meal ─ cleared
 *
 * Invariant: `best` has eaten at least as much as the first rollout, which is the `'reposition'`
 * policy's own game.
 */
export class RolloutSearch {
  /** The rollout that ate most. */
  best: Rollout;
  /**
   * Retries start from this rollout: the newest one that ate as much as the best. A level may need
   * two changes, where the first alone gains nothing. Moving on to a rollout that only ties lets
   * the search make both.
   */
  #latest: Rollout;
  readonly #board: Board;
  readonly #scratch: Scratch;
  readonly #maxPositions: number;
  readonly #random = seededRandom(0, 'planner');

  /** Plays the first rollout. `maxPositions` limits each repositioning search. */
  constructor(board: Board, scratch: Scratch, maxPositions: number, work: WorkMeter) {
    this.#board = board;
    this.#scratch = scratch;
    this.#maxPositions = Math.min(maxPositions, RETRY_POSITIONS);
    this.best = new Rollout(board, work).finish(() => nextPlan(board, scratch, maxPositions, work));
    this.#latest = this.best;
  }

  /** Takes back some of the latest rollout's meals, makes a few random moves, and plays on. */
  retry(work: WorkMeter): void {
    const [board, random] = [this.#board, this.#random];
    const { plans } = this.#latest;
    const kept = plans.length - plansToRewind(plans.length, random);
    const rollout = new Rollout(board, work);
    for (let at = 0; at < kept; at++) rollout.follow(plans[at]);
    let strayMoves = 1 + random.below(MAX_STRAY_MOVES);
    while (strayMoves-- > 0 && rollout.spamLeft > 0 && board.canMove()) {
      rollout.make(random.pick(board.legalMoves()));
    }
    this.offer(rollout.finish(() => nextPlan(board, this.#scratch, this.#maxPositions, work)));
  }

  /** Later retries build on this rollout, unless it ate less than the latest. */
  offer(rollout: Rollout): void {
    if (rollout.spamLeft <= this.#latest.spamLeft) this.#latest = rollout;
    if (rollout.spamLeft < this.best.spamLeft) this.best = rollout;
  }
}

/**
 * How many plans a retry takes back. The ranges 1, 2 to 3, 4 to 7 and so on are equally likely.
 * That favors small numbers, because the fatal mistake is usually a recent one.
 */
function plansToRewind(plans: number, random: Random): number {
  const ranges = 32 - Math.clz32(plans | 1);
  const least = 2 ** random.below(ranges);
  return Math.min(plans, least + random.below(least));
}
