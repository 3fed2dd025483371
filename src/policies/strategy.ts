import type { Board } from '../board/board.js';
import type { MoveCode } from '../board/move.js';

/** One or more moves, of which only the last may eat. */
export interface Leg {
  readonly moves: readonly MoveCode[];
  readonly repositioning: boolean;
}

/** One or more legs to follow, unless the board is changed meanwhile; or why there is no move. */
export type Decision = readonly Leg[] | 'stuck' | 'gave-up';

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
