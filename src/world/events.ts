import type { Board } from '../board/board.js';
import { directionOf, type Head, headOf, type Move } from '../board/move.js';
import { DIRECTION_NAMES, type Point, STEP_X, STEP_Y } from '../board/point.js';
import type { SquareEvent } from '../board/square.js';
import { moveOf, type UndoRecord, vacatedBy, wasMeal } from '../board/undo-record.js';

/**
 * Whether a world goes on, and if not, why.
 *
 * | Status | When |
 * | --- | --- |
 * | `'running'` | Spam is left, and the DESC may yet reach it. |
 * | `'cleared'` | No spam is left. |
 * | `'stuck'` | Spam is left, and both heads are blocked or a step found no move. Under `'reposition'` and `'planner'` that proves that no spam can be reached from this position. |
 * | `'gave-up'` | A step's search spent its budget first. Spam may still be reachable. |
 *
 * Any edit or move that leaves spam and a legal move makes an ended world `'running'` again.
 *
 * @category World
 */
export type WorldStatus = 'running' | 'cleared' | 'stuck' | 'gave-up';

/**
 * Where {@link DescWorld.run} stopped.
 *
 * @category World
 */
export interface RunResult {
  /** `'running'` if it stopped at `maxSteps`. */
  readonly status: WorldStatus;
  /** The world's total of moves, not just those of this call. */
  readonly steps: number;
  /** The world's total of spam eaten. */
  readonly eaten: number;
}

/**
 * A move that was made.
 *
 * @category Events
 */
export interface MoveEvent extends Move {
  /** The number of the move: 1 for the first. */
  readonly step: number;
  /** Where the head was. */
  readonly from: Point;
  /** Where the head is. */
  readonly to: Point;
  /** Whether it ate spam there, and grew. */
  readonly ate: boolean;
  /** The square uncovered at the other end; `undefined` when it ate. */
  readonly vacated: Point | undefined;
}

/**
 * The events of a {@link DescWorld}. One move emits `move`, `eat` and `square` in that order, as
 * they apply. `status` comes last, once no other event is waiting.
 *
 * @category Events
 */
export interface WorldEvents {
  /** A head moved, by a step, a move or a nudge. */
  move: MoveEvent;
  /** The DESC ate. */
  eat: {
    /** Where the spam was. */
    readonly at: Point;
    /** The head that ate it. */
    readonly head: Head;
    /** The DESC's new length. */
    readonly length: number;
  };
  /**
   * A move was taken back; if it ate, its spam is back. The spam that it respawned goes first, with a
   * `square` event. An edit is taken back with `square` events alone.
   */
  undo: MoveEvent;
  /** An edit, a respawn or an undo of one changed a square. A meal is told by `eat` alone. */
  square: SquareEvent;
  /** The world has ended, or is running again. */
  status: {
    /** The new status. */
    readonly status: WorldStatus;
  };
}

/** The account of the last move made on the board. */
export function moveEvent(board: Board, record: UndoRecord, step: number): MoveEvent {
  const move = moveOf(record);
  const head = headOf(move);
  const direction = directionOf(move);
  const { x, y } = board.desc.linkAt(head).value;
  const from = { x: x - STEP_X[direction], y: y - STEP_Y[direction] };
  const ate = wasMeal(record);
  const vacated = ate ? undefined : board.grid.pointAt(vacatedBy(record));
  return { head, direction: DIRECTION_NAMES[direction], step, from, to: { x, y }, ate, vacated };
}
