import { MAX_SQUARES } from '../../board/padded-grid.js';
import { withCapacity } from '../../support/arrays.js';
import type { DescError } from '../../support/errors.js';
import { tooLarge } from './limit.js';
import { refusal } from './source.js';

/** A space, or a cell with nothing in it. */
export const BLANK = 32;

/** A rectangle of cells: the part of a file that is the grid. */
export interface Frame {
  readonly left: number;
  readonly top: number;
  readonly width: number;
  readonly height: number;
}

/**
 * A file's cells, row by row: each is a code point and its offset in the text. Rows may be uneven.
 */
export class Cells {
  readonly text: string;
  /** False where the format itself marks the first row, so that it cannot be a title. */
  mayBeginWithTitle = true;
  rowCount = 0;
  /** The length of the longest row. */
  width = 0;
  readonly #symbols: Int32Array;
  readonly #offsets: Int32Array;
  /**
   * Two numbers after each row: the count of cells so far, and the offset at which its text ends.
   */
  #rows: Int32Array = new Int32Array(64);
  #count = 0;
  #filled = 0;

  constructor(text: string) {
    this.text = text;
    // No cell takes less than a character. Memory that stays untouched costs nothing.
    this.#symbols = new Int32Array(text.length + 1);
    this.#offsets = new Int32Array(text.length + 1);
  }

  add(symbol: number, offset: number): void {
    if (symbol !== BLANK && ++this.#filled > MAX_SQUARES) throw tooLarge();
    this.#symbols[this.#count] = symbol;
    this.#offsets[this.#count++] = offset;
  }

  endRow(offset: number): void {
    if (++this.rowCount > MAX_SQUARES) throw tooLarge();
    this.#rows = withCapacity(this.#rows, 2 * this.rowCount + 2);
    this.#rows[2 * this.rowCount] = this.#count;
    this.#rows[2 * this.rowCount + 1] = offset;
    this.width = Math.max(this.width, this.lengthOf(this.rowCount - 1));
  }

  lengthOf(y: number): number {
    return this.#rows[2 * y + 2] - this.#rows[2 * y];
  }

  /** Past the end of a row, BLANK. */
  symbolAt(x: number, y: number): number {
    return x < this.lengthOf(y) ? this.#symbols[this.#rows[2 * y] + x] : BLANK;
  }

  /** Past the end of a row, the end of its text. */
  offsetAt(x: number, y: number): number {
    return x < this.lengthOf(y) ? this.#offsets[this.#rows[2 * y] + x] : this.#rows[2 * y + 3];
  }

  refusalAt(x: number, y: number, fault: string, mend: string): DescError {
    return refusal(this.text, this.offsetAt(x, y), fault, mend);
  }

  /** More for a mend: a first row that cannot be read may be no row at all. */
  titleHint(y: number): string {
    return y === 0 && this.mayBeginWithTitle
      ? ". If the grid's first line is a title, start it with //"
      : '';
  }

  /** Visits the cells that are not blank, in reading order. */
  forEachFilled(visit: (symbol: number, x: number, y: number) => void): void {
    for (let y = 0; y < this.rowCount; y++) {
      const first = this.#rows[2 * y];
      for (let x = 0, length = this.lengthOf(y); x < length; x++) {
        if (this.#symbols[first + x] !== BLANK) visit(this.#symbols[first + x], x, y);
      }
    }
  }

  get filledCount(): number {
    return this.#filled;
  }

  /** The smallest frame around the cells that are not blank. */
  filledFrame(): Frame {
    let [left, right, top, bottom] = [this.width, -1, this.rowCount, -1];
    this.forEachFilled((_symbol, x, y) => {
      if (x < left) left = x;
      if (x > right) right = x;
      if (y < top) top = y;
      bottom = y;
    });
    return { left, top, width: right - left + 1, height: bottom - top + 1 };
  }

  /** The frame of some rows, which must all be as long as the first. */
  evenFrame(top: number, height: number): Frame {
    const width = this.lengthOf(top);
    for (let y = top; y < top + height; y++) {
      const length = this.lengthOf(y);
      if (length === width) continue;
      const fault = `this row's length is ${length}, but the first's is ${width}`;
      const mend = length === 0 ? 'Remove the empty row' : 'Make all rows the same length';
      throw this.refusalAt(Math.min(length, width), y, fault, mend);
    }
    return { left: 0, top, width, height };
  }
}
