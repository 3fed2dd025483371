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
 * Each check of a first move gets at least this many, so a small budget cannot reject a right move.
 */
const MIN_CHECK_POSITIONS = 1_000_000;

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
    const checkPositions = Math.max(maxPositions, MIN_CHECK_POSITIONS);
    const round = depthLimitedRound(
      position,
      new TranspositionTable(),
      plan.length - 1,
      checkPositions,
    );
    return round.outcome === 'found';
  });
}
