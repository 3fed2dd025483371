import { DescWorld } from 'desc-sim';
import { showNotice } from '../common/message.js';
import { isSame } from '../common/squares.js';

const LEFT_OUT = 'The DESC starts on that square, so Restart and the link leave this edit out.';

/**
 * Edits the game's board and the shelf's level alike, and keeps their Undo and Redo in step. The
 * game knows the moves and edits since its start. The shelf knows the edits of earlier games too.
 */
export class Editor {
  /** Whether a stroke is under way. The game waits for its end. */
  isUnderWay = false;
  #game;
  #shelf;
  #restart;

  constructor(game, shelf, restart) {
    this.#game = game;
    this.#shelf = shelf;
    this.#restart = restart;
    shelf.addEventListener('open', () => {
      this.isUnderWay = false;
    });
  }

  get canUndo() {
    return this.#game.hasBegun || this.#shelf.canUndo;
  }

  get canRedo() {
    return this.#game.canRedo || this.#shelf.canRedo;
  }

  /** Begins or continues a stroke. `tool` is `'addSpam'`, `'addWall'` or `'clearSquare'`. */
  paint(tool, squares) {
    const game = this.#game;
    this.isUnderWay = true;
    const changed = squares.filter((square) => game.edit(tool, square));
    if (changed.length === 0) return;

    // The level is edited apart from the board, whose spam may have been eaten or spawned.
    const { level } = this.#shelf.current;
    const atStart = new DescWorld(level);
    for (const square of changed) {
      atStart[tool](square);
      // To erase where spam was eaten removes only what the user has put there since.
      if (tool === 'clearSquare' && game.ateAt(square)) atStart.addSpam(square);
    }
    const isEdited = (square) => atStart.grid.get(square) !== level.grid.get(square);
    if (changed.some(isEdited)) this.#shelf.edit(atStart.toLevel());
    const isUnderStart = (square) => level.body.some((cell) => isSame(cell, square));
    if (tool !== 'clearSquare' && changed.some(isUnderStart)) showNotice(LEFT_OUT);
  }

  finish() {
    if (!this.isUnderWay) return;
    this.isUnderWay = false;
    this.#game.finishEdit(this.#shelf.current.level);
    this.#shelf.finish();
  }

  undo() {
    this.#travel('undo', this.#game.hasBegun);
  }

  redo() {
    this.#travel('redo', this.#game.canRedo);
  }

  #travel(way, isInGame) {
    const { level } = this.#game;
    if (isInGame) {
      this.#game[way]();
      if (this.#game.level !== level) this.#shelf[way]();
    } else {
      this.#shelf[way]();
      this.#restart();
    }
  }
}
