import type { Board } from '../board/board.js';
import type { MoveIndex } from '../board/move.js';

/** One or more moves, which end with a meal or else are a repositioning. */
export interface PlanSegment {
  readonly moves: readonly MoveIndex[];
  readonly repositioning: boolean;
}

/** Why a policy has no move. */
export type StopReason = 'stuck' | 'gave-up';

/** One or more legs to follow, unless the board is changed meanwhile; or why there is no move. */
export type Decision = readonly PlanSegment[] | StopReason;

export interface Settings {
  /** Most positions for each repositioning search. */
  readonly budget: number;
  readonly respawn: boolean;
}

/**
 * A built-in policy. It is given a board with spam and a legal move, and does not change it. The
 * answer depends on the arguments alone, so a saved world needs to keep only the legs still ahead.
 */
export type Strategy = (board: Board, settings: Settings) => Decision;
