import type { Round } from './depth-limited-search.js';
import { NO_MOVE, type Position } from './position.js';
import type { TranspositionTable } from './transposition-table.js';

/**
 * Plain depth-first search (DFS), with no limit, that expands each position once. It answers only
 * whether there is any plan: one that it finds may be far from the shortest. **If it runs out of
 * positions, it has seen all that can be reached**, which proves that there is none.
 *
 *     a ── b ── c       It goes a, b, c, d, finds a expanded already, and backtracks: 4 visits.
 *     └─── d ───┘       Deepening would visit a in every round.
 */
export function exhaustiveSearch(
  position: Position,
  table: TranspositionTable,
  maxPositions: number,
): Round {
  if (maxPositions <= 0) return { outcome: 'out-of-budget', visited: 0 };
  position.restart();
  table.startRound();
  table.isFirstArrival(position.front, position.back, 0);
  let visited = 1;

  while (true) {
    const move = position.nextMove();
    if (move === NO_MOVE) {
      if (position.depth === 0) return { outcome: 'exhausted', visited };
      position.undo();
      continue;
    }

    position.make(move);
    if (position.estimate === 0) return { outcome: 'found', visited };
    if (!table.isFirstArrival(position.front, position.back, position.depth)) position.undo();
    else if (visited < maxPositions && !table.isFull) visited++;
    else return { outcome: 'out-of-budget', visited };
  }
}
