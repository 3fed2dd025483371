import { Square } from 'desc-sim';
import { chosenTool } from '../common/dom.js';
import { arrowOf } from '../common/keys.js';
import { showMessage } from '../common/message.js';
import { moveCursor } from '../common/squares.js';

const isDrawing = () => chosenTool() === 'walls';

/** Turns the pointer and the keyboard into strokes or, with a marker's tool, into its new square. */
export class Strokes {
  #field;
  #surface;
  #editor;
  #onChange;
  #cursor;
  #usesKeys = false;
  /** The id of the pointer that is down, if one is. */
  #pointer;
  /** The square under the pointer, while the pointer is over the field. */
  #pointedAt;

  constructor(field, surface, editor, onChange) {
    this.#field = field;
    this.#surface = surface;
    this.#editor = editor;
    this.#onChange = onChange;
    field.addEventListener('pointerdown', (event) => this.#press(event));
    field.addEventListener('pointermove', (event) => this.#drag(event));
    // A marker goes down at the release, so that a finger can slide to the right square first.
    field.addEventListener('pointerup', (event) => {
      if (event.pointerId === this.#pointer && !isDrawing()) this.#place(surface.squareAt(event));
    });
    field.addEventListener('pointerleave', () => this.#pointAt(undefined));
    field.addEventListener('lostpointercapture', ({ pointerId }) => {
      if (pointerId === this.#pointer) this.#release();
    });
    field.addEventListener('keydown', (event) => this.#type(event));
    field.addEventListener('blur', () => this.#release());
    field.addEventListener('focus', () => {
      this.#usesKeys = field.matches(':focus-visible');
      onChange();
    });
  }

  /** The keyboard's cursor, or the square where the pointer would put a marker. */
  get cursor() {
    const { grid, start } = this.#editor.maze;
    if (!this.#usesKeys || !this.#field.matches(':focus')) {
      return this.#pointedAt && grid.contains(this.#pointedAt) ? this.#pointedAt : undefined;
    }
    return this.#cursor && grid.contains(this.#cursor) ? this.#cursor : start;
  }

  #press(event) {
    if (!event.isPrimary || event.button !== 0) return;
    this.#release();
    // The capture brings us the release, even outside the field.
    this.#field.setPointerCapture(event.pointerId);
    this.#pointer = event.pointerId;
    this.#usesKeys = false;
    if (isDrawing()) this.#editor.press(this.#surface.squareAt(event));
    this.#pointAt(this.#surface.squareAt(event));
  }

  #pointAt(square) {
    this.#pointedAt = isDrawing() ? undefined : square;
    this.#onChange();
  }

  #place(square) {
    const { grid } = this.#editor.maze;
    if (!grid.contains(square)) return;
    if (grid.get(square) !== Square.Wall) this.#editor.place(chosenTool(), square);
    else showMessage(`That square is a wall. The ${chosenTool()} needs an open square.`);
  }

  #drag(event) {
    if (!isDrawing()) return this.#pointAt(this.#surface.squareAt(event));
    if (event.pointerId !== this.#pointer) return;
    const moves = [...(event.getCoalescedEvents?.() ?? []), event];
    this.#editor.drag(moves.map((move) => this.#surface.squareAt(move)));
    this.#onChange();
  }

  #release() {
    this.#pointer = undefined;
    this.#editor.release();
    this.#onChange();
  }

  #type(event) {
    const direction = arrowOf(event);
    if (!direction && event.key !== ' ' && event.key !== 'Enter') return;
    event.preventDefault();
    if (this.#pointer !== undefined) return;
    const { maze } = this.#editor;
    this.#usesKeys = true;
    if (direction) {
      this.#cursor = moveCursor(this.cursor, direction, maze.grid);
      this.#editor.drag([this.#cursor]);
    } else if (!event.repeat) {
      if (!isDrawing()) this.#place(this.cursor);
      else if (maze.mode) this.#editor.release();
      else this.#editor.press(this.cursor);
    }
    this.#surface.reveal();
    this.#onChange();
  }
}
