import type { Board } from '../../board/board.js';
import { headOf } from '../../board/move.js';
import type { SquareIndex } from '../../board/padded-grid.js';
import { COVERED, EMPTY, SPAM } from '../../board/square.js';
import { moveOf, type UndoRecord, vacatedBy, wasMeal } from '../../board/undo-record.js';
import { FreeSquareIndex } from './free-square-index.js';
import { ZobristHash } from './zobrist-hash.js';

/**
 * Answers that would each take a pass over the board. Each is worked out when it is first asked for,
 * and from then on is kept up to date, in O(1) a change. A world pays only for those that it uses.
 */
export class Trackers {
  readonly #board: Board;
  #freeSquares: FreeSquareIndex | undefined;
  #hash: ZobristHash | undefined;
  #rowMajor: Uint8Array | undefined;

  /** For a clone, pass the `original` world's trackers. That saves finding the room again. */
  constructor(board: Board, original?: Trackers) {
    this.#board = board;
    if (original) this.#freeSquares = new FreeSquareIndex(board.grid, original.freeSquares);
  }

  get freeSquares(): FreeSquareIndex {
    this.#freeSquares ??= new FreeSquareIndex(this.#board.grid, this.#board.squareOf('front'));
    return this.#freeSquares;
  }

  get hash(): ZobristHash {
    this.#hash ??= new ZobristHash(this.#board);
    return this.#hash;
  }

  /** The squares without the grid's border, so that one block copy can hand them out. */
  get rowMajor(): Uint8Array {
    const { grid } = this.#board;
    this.#rowMajor ??= grid.writeSquares(new Uint8Array(grid.area));
    return this.#rowMajor;
  }

  /** For a move that has just been made. */
  noteMove(record: UndoRecord): void {
    this.#hash?.toggleMove(record);
    this.noteSquare(this.#enteredBy(record), wasMeal(record) ? SPAM : EMPTY, COVERED);
    if (!wasMeal(record)) this.noteSquare(vacatedBy(record), COVERED, EMPTY);
  }

  /** For a move that is about to be taken back. */
  noteUndo(record: UndoRecord): void {
    this.#hash?.toggleMove(record);
    this.noteSquare(this.#enteredBy(record), COVERED, wasMeal(record) ? SPAM : EMPTY);
    if (!wasMeal(record)) this.noteSquare(vacatedBy(record), EMPTY, COVERED);
  }

  noteSquare(square: SquareIndex, before: number, after: number): void {
    if (this.#freeSquares?.follow(square, before, after) === false) this.#freeSquares = undefined;
    this.#hash?.toggleSquare(square, before);
    this.#hash?.toggleSquare(square, after);
    if (this.#rowMajor !== undefined) this.#rowMajor[this.#board.grid.rowMajor(square)] = after;
  }

  #enteredBy(record: UndoRecord): SquareIndex {
    return this.#board.squareOf(headOf(moveOf(record)));
  }
}
