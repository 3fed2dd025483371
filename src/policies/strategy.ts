import type { Board } from '../board/board.js';
import type { MoveIndex } from '../board/move.js';
import type { Scratch } from '../pathfinding/scratch.js';
import type { Memory } from './memory.js';

/** All that a built-in policy is told. It is not told where new spam will appear. */
export interface Situation {
  /** The board has spam, and a legal move. A policy may make moves on it, if it undoes them all. */
  readonly board: Board;
  readonly scratch: Scratch;
  /** For each repositioning search: the world's `budget`. */
  readonly maxPositions: number;
  readonly respawn: boolean;
  /** What the last decision kept. */
  readonly memory: Memory | undefined;
}

/** A `Plan` inside the library: one or more moves. The last eats, or they are a repositioning. */
export interface IndexedPlan {
  readonly moves: readonly MoveIndex[];
  readonly repositioning: boolean;
}

/** Why there is no move: a proof that no spam can be reached, or a budget that ran out. */
export type StopReason = 'stuck' | 'gave-up';

/** One or more plans to follow in turn, and what to remember for the next decision. */
export type Decision =
  { readonly plans: readonly IndexedPlan[]; readonly memory?: Memory | undefined } | StopReason;

/**
 * A built-in policy. Its decision depends on the situation alone, so a saved world needs to keep
 * only the plans still ahead, and the memory.
 */
export type Strategy = (situation: Situation) => Decision;
