import type { MoveIndex } from '../../board/move.js';
import type { SquareIndex } from '../../board/padded-grid.js';
import type { Scratch } from '../../pathfinding/scratch.js';
import { WorkMeter } from '../work-meter.js';
import { depthLimitedRound } from './depth-limited-search.js';
import { exhaustiveSearch } from './exhaustive-search.js';
import { findLooseEnds } from './loose-ends.js';
import { NEVER, Position } from './position.js';
import { TranspositionTable } from './transposition-table.js';

/** Most plans are found in fewer positions than this, and need no exhaustive search. */
const FIRST_PROOF_ATTEMPT = 128;
/** A position takes about as long as this many squares of a breadth-first search. */
const WORK_PER_POSITION = 10;

export interface Repositioning {
  readonly plan: MoveIndex[] | 'impossible' | 'gave-up';
  /** The positions expanded, over all rounds. */
  readonly visited: number;
}

/**
 * The fewest moves that free a stuck DESC. Read loose-ends.ts first: it turns "free" into "one end
 * has shrunk to nothing".
 */
export function searchReposition(
  scratch: Scratch,
  body: readonly SquareIndex[],
  maxPositions: number,
  work = new WorkMeter(),
): Repositioning {
  work.spend(body.length);
  const ends = findLooseEnds(scratch, body, work);
  if (ends === undefined) return { plan: 'impossible', visited: 0 };
  if (ends.front.length === 1 || ends.back.length === 1) return { plan: [], visited: 0 };
  const { plan, visited } = idaStar(new Position(scratch.grid, body, ends), maxPositions);
  work.spend(WORK_PER_POSITION * visited);
  return { plan, visited };
}

/**
 * IDA* is iterative deepening depth-first search (IDDFS), guided by an estimate of the moves still
 * needed. Read search/depth-limited-search.ts first.
 *
 * Each round is a depth-first search with a limit. The next round's limit is the least that lets
 * the search go further. **No plan is shorter than the limit**, so the first plan found is a
 * shortest one.
 *
 *     # # # # # $ # # #       The estimate is 1, since the end b is one cell long. But b shrinks
 *     . . . . b A f . .       only when the front moves, and the front is in a dead end. So the
 *     # # # # # # f # #       round with limit 1 fails. With limit 2, the back goes left twice.
 */
function idaStar(position: Position, maxPositions: number): Repositioning {
  const table = new TranspositionTable();
  let limit = position.estimate;
  let visited = 0;
  let nextProofAttempt = FIRST_PROOF_ATTEMPT;

  while (limit < NEVER) {
    const round = depthLimitedRound(position, table, limit, maxPositions - visited);
    visited += round.visited;
    if (round.outcome === 'found') return { plan: position.moves, visited };
    if (round.outcome === 'out-of-budget') return { plan: 'gave-up', visited };
    limit = round.nextLimit;

    // Deepening is a slow way to learn that there is no plan. So now and then an exhaustive search
    // tries to prove it, with as many positions as have been used so far. If that search finds a
    // plan instead, there is nothing to prove, and it is not run again.
    if (limit < NEVER && visited >= nextProofAttempt) {
      const attempt = exhaustiveSearch(position, table, Math.min(visited, maxPositions - visited));
      visited += attempt.visited;
      if (attempt.outcome === 'exhausted') break;
      nextProofAttempt = attempt.outcome === 'found' ? Infinity : visited * 1.5;
    }
  }
  return { plan: 'impossible', visited };
}
