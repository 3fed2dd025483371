import { directionOf, headOf, MOVE_INDEXES, type MoveIndex, otherHead } from '../../board/move.js';
import type { SquareIndex } from '../../board/padded-grid.js';
import { WALL } from '../../board/square.js';
import type { Scratch } from '../../pathfinding/scratch.js';
import { depthLimitedRound } from './depth-limited-search.js';
import { searchReposition } from './ida-star.js';
import { findLooseEnds } from './loose-ends.js';
import { Position } from './position.js';
import { TranspositionTable } from './transposition-table.js';

/**
 * Every move that begins a shortest repositioning. IDA* finds one plan, of n moves. Another first
 * move is just as good if a depth-limited search can finish from there in n - 1 moves.
 *
 *     . . # $ # . .      Two moves free the DESC: left twice with the back, or right twice with the
 *     . > > > > @ .      front. So one move of each head begins a shortest plan.
 */
export function firstMovesOfRepositionings(
  scratch: Scratch,
  body: readonly SquareIndex[],
  maxPositions: number,
): MoveIndex[] {
  const { grid } = scratch;
  const { plan } = searchReposition(scratch, body, maxPositions);
  const ends = findLooseEnds(scratch, body);
  if (typeof plan === 'string' || plan.length === 0 || ends === undefined) return [];

  return MOVE_INDEXES.filter((move) => {
    if (move === plan[0]) return true;
    const head = headOf(move);
    const target = ends[head][0] + grid.offsets[directionOf(move)];
    if (grid.squares[target] === WALL || body.includes(target)) return false;
    const bodyAfter =
      head === 'front' ? [target, ...body.slice(0, -1)] : [...body.slice(1), target];
    const position = new Position(grid, bodyAfter, {
      ...ends,
      [head]: [target, ...ends[head]],
      [otherHead(head)]: ends[otherHead(head)].slice(1),
    });
    if (position.estimate === 0) return true;
    // The depth limit bounds this search. A budget could end it early, and so reject a right move.
    const round = depthLimitedRound(position, new TranspositionTable(), plan.length - 1, Infinity);
    return round.outcome === 'found';
  });
}
