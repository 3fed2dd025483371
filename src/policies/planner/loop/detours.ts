import type { PaddedGrid, SquareIndex } from '../../../board/padded-grid.js';
import { WALL } from '../../../board/square.js';
import type { Cycle } from '../../memory.js';

/**
 * Lengthens a cycle by detours. Wherever a link has two spare squares beside it, the cycle is led
 * through them. Each new link is tried too, so the cycle spreads over open ground. Hill climbing
 * gives a longer cycle in the end, but this takes only one pass.
 *
 *     -a-b-         -a b-         -a b-
 *                    | |           | |
 *      . .     →     o-o     →     o o
 *                                  | |
 *      . .           . .           o-o
 */
export function withDetours({ squares, offsets }: PaddedGrid, cycle: Cycle): Cycle {
  const isSpare = squares.map((square) => Number(square !== WALL));
  for (const square of cycle) isSpare[square] = 0;
  const longer: SquareIndex[] = [];
  // A stack of the squares still to pass. The top two are the link to try.
  const ahead = cycle.concat(cycle[0]);
  while (ahead.length > 1) {
    const a = ahead.pop() as SquareIndex;
    const b = ahead[ahead.length - 1];
    const side = offsets.find((offset) => isSpare[a + offset] && isSpare[b + offset]);
    if (side === undefined) {
      longer.push(a);
    } else {
      isSpare[a + side] = isSpare[b + side] = 0;
      ahead.push(b + side, a + side, a);
    }
  }
  return longer;
}
