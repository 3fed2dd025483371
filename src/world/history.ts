import type { SquareIndex } from '../board/padded-grid.js';
import type { Square } from '../board/square.js';
import type { UndoRecord } from '../board/undo-record.js';
import type { PlanKeeper } from './plan-keeper.js';

export interface Edit {
  readonly square: SquareIndex;
  readonly before: Square;
}

export interface Respawn {
  readonly square: SquareIndex;
  /** The generator's state before the draw. */
  readonly random: readonly number[];
}

/** A move or an edit, with all else that it changed. */
export interface Change {
  readonly action: UndoRecord | Edit;
  readonly respawn: Respawn | undefined;
  /** As it was before. */
  readonly keeper: PlanKeeper;
}

/**
 * The undo stack, oldest first. Most moves are routine: they draw no spam, and neither begin nor end
 * a plan. Such a move is kept as its bare UndoRecord, which is one number.
 */
export type History = (UndoRecord | Change)[];
