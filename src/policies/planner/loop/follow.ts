import { HEADS, type Head, type MoveIndex } from '../../../board/move.js';
import type { Loop } from '../../../solvers/loop/loop.js';
import { tripOverSpareSquares } from './side-trip.js';

/** A safe way to the next meal. */
export interface SafeMeal {
  readonly moves: readonly MoveIndex[];
  /** The loop that the body is on afterwards, or can be drawn back onto. */
  readonly loop: Loop;
  /** Roughly how many moves it takes, counting those that draw the body back onto the loop. */
  readonly cost: number;
}

/**
 * The cheapest meal that needs no change to the loop. **There is always one, if the room has spam
 * and the body does not fill the loop.** Going around the loop eats any spam on it. For other spam,
 * a head goes around to the loop's nearest square. From there a side trip crosses only spare
 * squares.
 */
export function followLoop(loop: Loop, distances: Int32Array): SafeMeal {
  const [byFront, byBack] = HEADS.map((head) => followWith(head, loop, distances));
  return byBack.cost < byFront.cost ? byBack : byFront;
}

function followWith(leader: Head, start: Loop, distances: Int32Array): SafeMeal {
  const loop = start.copy();
  const moves: MoveIndex[] = [];
  let best = { movesAlong: 0, trip: [] as MoveIndex[], cost: Infinity };
  while (moves.length < best.cost) {
    for (const head of HEADS) {
      // If the leader has just stepped onto spam, this is a trip of no moves.
      const trip = tripOverSpareSquares(loop, head, distances);
      if (trip === undefined) continue;
      const cost = moves.length + 2 * trip.length;
      if (cost < best.cost) best = { movesAlong: moves.length, trip, cost };
    }
    moves.push(loop.nextMove(leader));
    loop.advance(leader, false);
  }
  return { moves: moves.slice(0, best.movesAlong).concat(best.trip), loop: start, cost: best.cost };
}
