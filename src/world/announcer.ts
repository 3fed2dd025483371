import type { Board } from '../board/board.js';
import { headOf } from '../board/move.js';
import type { SquareIndex } from '../board/padded-grid.js';
import { moveOf, type UndoRecord, wasMeal } from '../board/undo-record.js';
import { EventQueue } from '../events/emitter.js';
import { moveEvent, type WorldEvents, type WorldStatus } from './events.js';

/** What the announcer reads of a game. */
interface Announced {
  readonly board: Board;
  readonly steps: number;
  readonly status: WorldStatus;
}

/** Tells a world's listeners what happened in its game, in the order that the rules give. */
export class Announcer extends EventQueue<WorldEvents> {
  readonly #game: Announced;
  #lastStatus: WorldStatus = 'running';

  constructor(game: Announced) {
    super(['move', 'eat', 'square', 'status', 'undo']);
    this.#game = game;
  }

  override subscribe(
    name: keyof WorldEvents,
    listener: (event: never) => void,
    once: boolean,
  ): () => void {
    // While nobody listens the status is not tracked, which keeps moves cheap.
    if (!this.delivering) this.#lastStatus = this.#game.status;
    return super.subscribe(name, listener, once);
  }

  /** For a move that has just been made. */
  noteMove(record: UndoRecord): void {
    const { board, steps } = this.#game;
    this.enqueue('move', () => moveEvent(board, record, steps));
    if (!wasMeal(record)) return;
    const head = headOf(moveOf(record));
    this.enqueue('eat', () => ({ at: board.desc[head], head, length: board.desc.length }));
  }

  /** For a move that is about to be taken back. */
  noteUndo(record: UndoRecord): void {
    this.enqueue('undo', () => moveEvent(this.#game.board, record, this.#game.steps));
  }

  noteSquare(square: SquareIndex): void {
    const { grid } = this.#game.board;
    this.enqueue('square', () => ({ at: grid.pointAt(square), square: grid.squareAt(square) }));
  }

  /** Delivers what was noted, and last of all the status, if that has changed. */
  announce(): void {
    if (this.hasListeners) this.deliver(this.#noteStatus);
  }

  readonly #noteStatus = (): void => {
    const { status } = this.#game;
    if (status !== this.#lastStatus) this.enqueue('status', () => ({ status }));
    this.#lastStatus = status;
  };
}
