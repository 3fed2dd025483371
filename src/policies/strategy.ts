import type { Board } from '../board/board.js';
import type { Scratch } from '../pathfinding/scratch.js';
import type { PlanSegment, StopReason } from '../solvers/next-segment.js';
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

/** What a policy means to do, unless the board is changed meanwhile. */
export interface Intention {
  /** One or more. */
  readonly segments: readonly PlanSegment[];
  /** What to remember for the next decision. */
  readonly memory?: Memory | undefined;
}

export type Decision = Intention | StopReason;

/**
 * A built-in policy. Its decision depends on the situation alone, so a saved world needs to keep
 * only the segments still ahead, and the memory.
 */
export type Strategy = (situation: Situation) => Decision;
