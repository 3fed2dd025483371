import type { Board } from '../../board/board.js';
import { type Head, type MoveIndex, moveIndex, otherHead } from '../../board/move.js';
import { EMPTY, type Square } from '../../board/square.js';
import type { UndoRecord } from '../../board/undo-record.js';
import { MOVE_WORK, type WorkMeter } from '../../policies/work-meter.js';

/**
 * Draws one head back along the body, by moving the other onto empty squares.
 *
 *     . . . # @ #      The front is in a dead end. The back goes left, which draws the front down
 *     . > > > ^ $      to where it can eat.
 */
export class Retreat {
  readonly moves: MoveIndex[] = [];
  readonly #records: UndoRecord[] = [];
  readonly #board: Board;
  readonly #head: Head;

  constructor(board: Board, head: Head) {
    this.#board = board;
    this.#head = head;
  }

  /**
   * Draws the head back one square, and says whether it could. It stops after one body's length.
   */
  step(): boolean {
    const [move] = movesOnto(this.#board, otherHead(this.#head), EMPTY);
    if (move === undefined || this.moves.length === this.#board.desc.length) return false;
    this.moves.push(move);
    this.#records.push(this.#board.make(move));
    return true;
  }

  undo(work: WorkMeter): void {
    this.#board.undoAll(this.#records);
    work.spend(3 * MOVE_WORK * this.moves.length);
  }
}

/** The head's moves that land on one kind of square. */
export function movesOnto(board: Board, head: Head, kind: Square): MoveIndex[] {
  const moves: MoveIndex[] = [];
  for (let direction = 0; direction < 4; direction++) {
    const move = moveIndex(head, direction);
    if (board.grid.squares[board.targetOf(move)] === kind) moves.push(move);
  }
  return moves;
}
