import type { ReadonlyDesc } from '../../board/desc.js';
import type { ReadonlyGrid } from '../../board/grid.js';
import type { Position } from '../../board/indexed-level.js';
import { type Move, type MoveIndex, toMove } from '../../board/move.js';
import { checkPosition } from '../../pathfinding/check-desc.js';
import { searchOn } from '../../pathfinding/grid-bfs.js';
import { checkLimit, checkOptions, optional } from '../../support/checks.js';
import { Explorer, NO_LIMIT } from './depth-limited-search.js';
import { findLooseEnds } from './loose-ends.js';

export const DEFAULT_BUDGET = 200_000;
/** Most plans are found in fewer positions than this, and need no sweep. */
const FIRST_SWEEP_AFTER = 128;
/** A position takes about as long as this many squares of a breadth-first search. */
const WORK_PER_POSITION = 10;

/**
 * The answer of {@link findReposition}.
 *
 * @category Pathfinding
 */
export type RepositionResult =
  | {
      /** A plan was found. */
      readonly outcome: 'found';
      /** A shortest plan; empty where a head has a direct path already. */
      readonly moves: Move[];
      /** The positions expanded, over all rounds: what `budget` limits. */
      readonly visited: number;
    }
  | {
      /** `'impossible'` is a proof that there is no plan; `'gave-up'` means the budget ran out. */
      readonly outcome: 'impossible' | 'gave-up';
      /** The positions expanded, over all rounds: what `budget` limits. */
      readonly visited: number;
    };

/**
 * The fewest moves after which a head has a direct path to spam, by iterative deepening.
 *
 * After a breadth-first search to set up, each position costs O(1) time and memory, whatever the
 * grid's size or the body's length. The problem is PSPACE-complete, hence the budget. Which of
 * several shortest plans it gives may differ between releases.
 *
 * @example
 * ```js
 * import { DescWorld, findReposition } from 'desc-sim';
 *
 * const { grid, desc } = new DescWorld(`
 *   ..#$#..
 *   .>>>>@.
 * `);
 * console.log(findReposition(grid, desc).moves.length); // 2
 * ```
 *
 * @throws {@link DescError} `'bad-argument'` for a negative budget, and as {@link findSpamPath}
 * does.
 * @category Pathfinding
 */
export function findReposition(
  grid: ReadonlyGrid,
  desc: ReadonlyDesc,
  options?:
    | {
        /** Most positions to visit. Default 200,000. */
        readonly budget?: number | undefined;
      }
    | undefined,
): RepositionResult {
  const position = checkPosition(grid, desc);
  const budget = optional(checkOptions(options).budget, 'budget', checkLimit) ?? DEFAULT_BUDGET;
  const { plan, visited } = searchReposition(position, budget);
  if (typeof plan === 'string') return { outcome: plan, visited };
  return { outcome: 'found', moves: plan.map(toMove), visited };
}

interface Repositioning {
  readonly plan: MoveIndex[] | 'impossible' | 'gave-up';
  readonly visited: number;
}

export function searchReposition(position: Position, budget: number): Repositioning {
  const ends = findLooseEnds(position);
  if (ends === undefined) return { plan: 'impossible', visited: 0 };
  if (ends.front.length === 1 || ends.back.length === 1) return { plan: [], visited: 0 };
  const explorer = new Explorer(position, ends);
  const plan = deepen(explorer, budget);
  searchOn(position.grid).work += WORK_PER_POSITION * explorer.visited;
  return { plan, visited: explorer.visited };
}

function deepen(explorer: Explorer, budget: number): Repositioning['plan'] {
  let sweepAfter = FIRST_SWEEP_AFTER;
  for (let limit = explorer.lowerBound; limit < NO_LIMIT; ) {
    const round = explorer.explore(limit, budget);
    if (round.end === 'goal') return round.moves;
    if (round.end === 'interrupted') return 'gave-up';
    limit = round.nextLimit;
    if (limit === NO_LIMIT || explorer.visited < sweepAfter) continue;

    // Deepening is a slow way to learn that there is no plan, so now and then a sweep gets as many
    // positions as all the rounds so far. Once one meets the goal, no more are needed.
    const sweep = explorer.explore(NO_LIMIT, Math.min(budget, explorer.visited * 2));
    if (sweep.end === 'finished') break;
    sweepAfter = sweep.end === 'goal' ? Infinity : explorer.visited * 1.5;
  }
  return 'impossible';
}
