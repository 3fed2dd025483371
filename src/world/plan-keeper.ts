import type { MoveIndex } from '../board/move.js';
import type { Memory } from '../policies/memory.js';
import type { Decision, Intention } from '../policies/strategy.js';
import type { StopReason } from '../solvers/next-segment.js';
import { PlanCursor } from './plan-cursor.js';

/** What the policy has decided, and how much of that still holds after each move and edit. */
export class PlanKeeper {
  /** The plan under way. */
  cursor: PlanCursor | undefined;
  /** Why the last step found no move. */
  stopReason: StopReason | undefined;
  /** A decision that `plan()` showed, and that nothing has followed yet. A snapshot leaves it out. */
  shown: Decision | undefined;
  memory: Memory | undefined;

  /** Goes on with a plan if this is its next move, whoever made it. Any other move drops the plan. */
  noteMove(move: MoveIndex, decision = this.shown): void {
    if (typeof decision === 'object' && firstMoveOf(decision) === move) {
      const { segments } = decision;
      // Where spam is dense, most plans are this one move, and need no cursor.
      const hasMore = segments.length > 1 || segments[0].moves.length > 1;
      this.cursor = hasMore ? new PlanCursor(segments) : undefined;
      this.memory = decision.memory;
    }
    this.shown = this.stopReason = undefined;
    if (this.cursor?.move === move && !this.cursor.isOnLastMove) this.cursor.stepForward();
    else this.cursor = undefined;
  }

  /** Whether this move changes so little here that `undoRoutineMove` can take it back. */
  isRoutine(move: MoveIndex): boolean {
    const { cursor, shown, stopReason } = this;
    if (shown !== undefined || stopReason !== undefined) return false;
    return cursor === undefined || (cursor.move === move && !cursor.isOnLastMove);
  }

  undoRoutineMove(): void {
    this.shown = this.stopReason = undefined;
    this.cursor?.stepBack();
  }

  /** Drops the plan after an edit. The planner's loop is kept: the planner checks it before use. */
  dropPlan(): void {
    this.cursor = this.shown = this.stopReason = undefined;
  }

  copy(): PlanKeeper {
    const copy = new PlanKeeper();
    copy.cursor = this.cursor?.copy();
    copy.stopReason = this.stopReason;
    copy.shown = this.shown;
    copy.memory = this.memory;
    return copy;
  }
}

export function firstMoveOf({ segments }: Intention): MoveIndex {
  return segments[0].moves[0];
}
