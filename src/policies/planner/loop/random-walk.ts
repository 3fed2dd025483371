import type { Board } from '../../../board/board.js';
import { type Head, headOf, type MoveIndex, otherHead } from '../../../board/move.js';
import { SPAM } from '../../../board/square.js';
import { moveOf, type UndoRecord } from '../../../board/undo-record.js';
import type { Scratch } from '../../../pathfinding/scratch.js';
import { type Random, seededRandom } from '../../../support/random.js';
import type { Cycle } from '../../memory.js';
import type { WorkMeter } from '../../work-meter.js';
import { cycleThroughBody } from './depth-first-cycle.js';
import { getOn } from './get-on.js';
import { lengthen } from './hill-climbing.js';
import { Loop } from './loop.js';
import type { Rerouter } from './reroute.js';

const MAX_STOPS = 200;
/**
 * Each stop of the walk searches the whole board, so a larger board gets fewer stops: 100 on
 * 100×100. Searching this many squares takes about a fifth of a second.
 */
const MAX_SQUARES_SEARCHED = 1_000_000;
const SQUARE_WORK = 4;
const CLIMB_ROUNDS = 3;
const MAX_CLIMB_WORK = 10_000_000;
/**
 * The walk ends early at a loop with 90% as many free squares as the wanted cycle. Play will
 * lengthen that loop later.
 */
const GOOD_SHARE = 0.9;

export interface Foothold {
  /** The moves of the walk. They eat nothing, and there may be none. */
  readonly moves: readonly MoveIndex[];
  /**
   * A cycle longer than the body. After the moves, the body is on it, or `getOn` can put it there.
   */
  readonly cycle: Cycle;
}

/**
 * Finds a loop for a body that blocks its own way to the wanted cycle. That can happen when the
 * planner takes over from a player, with half the board covered.
 *
 * The DESC takes a random walk that eats nothing. That is safe, because **the other head can take
 * back any move but a meal**. Now and then it stops, and tries again to get on the wanted cycle. If
 * it cannot, it looks for a new loop through the body as it now lies.
 */
export function walkToLoop(
  board: Board,
  scratch: Scratch,
  wanted: Cycle,
  rerouter: Rerouter,
  work: WorkMeter,
): Foothold | undefined {
  const { length } = board.desc;
  const random = seededRandom(board.squareOf('front'), 'walk');
  const stops = Math.min(MAX_STOPS, MAX_SQUARES_SEARCHED / board.grid.area);
  const climbing = work.share(MAX_CLIMB_WORK);
  const made: UndoRecord[] = [];
  let best: Foothold | undefined;
  let bestGap = 0;
  for (let stop = 0; stop < stops && bestGap < GOOD_SHARE * (wanted.length - length); stop++) {
    work.spend(SQUARE_WORK * board.grid.area);
    if (work.isSpent) break;
    if (stop > 0) wander(board, 1 + random.below(length), random, made);
    const cycle =
      stop > 0 && getOn(board, scratch, wanted) ? wanted : ownCycle(board, rerouter, climbing);
    if (cycle !== undefined && cycle.length - length > bestGap) {
      best = { moves: made.map(moveOf), cycle };
      bestGap = cycle.length - length;
    }
  }
  board.undoAll(made);
  return best;
}

function ownCycle(board: Board, rerouter: Rerouter, work: WorkMeter): Cycle | undefined {
  const cycle = cycleThroughBody(board);
  if (cycle === undefined) return undefined;
  const loop = Loop.along(board.grid, cycle, board.desc.length);
  return lengthen(loop, rerouter, CLIMB_ROUNDS, work).toCycle();
}

/** Makes up to `count` random moves that eat nothing. One head leads until it is blocked. */
function wander(board: Board, count: number, random: Random, made: UndoRecord[]): void {
  let head: Head = board.desc.dominant;
  for (let step = 0; step < count; step++) {
    const moves = board
      .legalMoves()
      .filter((move) => headOf(move) === head && board.grid.squares[board.targetOf(move)] !== SPAM);
    if (moves.length === 0) head = otherHead(head);
    else made.push(board.make(random.pick(moves)));
  }
}
