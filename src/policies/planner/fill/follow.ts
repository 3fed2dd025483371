import { HEADS, type MoveIndex, moveIndex, otherHead } from '../../../board/move.js';
import type { Loop } from '../loop/loop.js';
import { tripOverSpareSquares } from './side-trip.js';

/**
 * The cheapest meal that needs no change to the loop. The moves that draw the body back onto the
 * loop count too.
 *
 * **There is always one, if the room has spam and the body does not fill the loop.** Going
 * around the loop eats any spam on it. For other spam, a head goes around to the loop's nearest
 * square. From there a side trip crosses only spare squares.
 */
export function followLoop(loop: Loop, distances: Int32Array): MoveIndex[] {
  const { offsets } = loop.grid;
  let best: MoveIndex[] = [];
  let bestCost = Infinity;
  for (const leader of HEADS) {
    const trailer = otherHead(leader);
    // The heads are only traced. To move them would log every step, and there may be millions.
    const walkers = [
      { head: leader, square: loop.squareOf(leader), direction: loop.nextDirection(leader) },
      { head: trailer, square: loop.squareOf(trailer), direction: loop.towardBody(trailer) },
    ];
    const moves: MoveIndex[] = [];
    while (moves.length < bestCost) {
      const { direction } = walkers[0];
      for (const walker of walkers) {
        // If the leader has just stepped onto spam, this is a trip of no moves.
        const cost = moves.length + 2 * distances[walker.square];
        const trip =
          cost < bestCost && tripOverSpareSquares(loop, walker.head, distances, walker.square);
        if (trip) [best, bestCost] = [moves.concat(trip), cost];
        walker.square += offsets[walker.direction];
        walker.direction = loop.onward(walker.square, walker.direction);
      }
      moves.push(moveIndex(leader, direction));
    }
  }
  return best;
}
