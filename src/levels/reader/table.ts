import { checkArea, MAX_SQUARES } from '../../board/padded-grid.js';
import { withCapacity } from '../../support/arrays.js';
import type { DescError } from '../../support/errors.js';
import { parseError, tooManySquares } from './messages.js';

/** A space, or a field with nothing in it. */
export const BLANK = ' ';
/** Far more than any legend has, and few enough to list in an error. */
const MAX_SYMBOLS = 65_536;

/** One of the distinct symbols of a table. */
export interface Tally {
  readonly symbol: string;
  /** Its index in the table's `tallies`. */
  readonly id: number;
  /** Where in the text it is first found. */
  readonly offset: number;
  count: number;
}

/** A file's rows of symbols, which may be uneven. Each square knows its place in the text. */
export class Table {
  readonly text: string;
  /** In order of first appearance. */
  readonly tallies: Tally[] = [];
  height = 0;
  /** The length of the longest row. */
  width = 0;
  /** How many squares are not blank. */
  filled = 0;
  readonly #bySymbol = new Map<string, Tally>();
  #latest: Tally | undefined;
  #ids: Int32Array = new Int32Array(64);
  #offsets: Int32Array = new Int32Array(64);
  /** Two numbers after each row: the count of squares so far, and the offset at which it ends. */
  #rows: Int32Array = new Int32Array(64);
  #count = 0;

  constructor(text: string) {
    this.text = text;
  }

  add(symbol: string, offset: number): void {
    if (symbol !== BLANK && ++this.filled > MAX_SQUARES) throw tooManySquares();
    // Most squares repeat the one before, and comparing costs far less than looking up.
    if (this.#latest?.symbol !== symbol) {
      this.#latest = this.#bySymbol.get(symbol) ?? this.#addTally(symbol, offset);
    }
    if (this.#count === this.#ids.length) {
      this.#ids = withCapacity(this.#ids, this.#count + 1);
      this.#offsets = withCapacity(this.#offsets, this.#count + 1);
    }
    this.#latest.count++;
    this.#ids[this.#count] = this.#latest.id;
    this.#offsets[this.#count++] = offset;
  }

  endRow(offset: number): void {
    if (++this.height > MAX_SQUARES) throw tooManySquares();
    this.#rows = withCapacity(this.#rows, 2 * this.height + 2);
    this.#rows[2 * this.height] = this.#count;
    this.#rows[2 * this.height + 1] = offset;
    this.width = Math.max(this.width, this.lengthOf(this.height - 1));
  }

  lengthOf(y: number): number {
    return this.#rows[2 * y + 2] - this.#rows[2 * y];
  }

  idAt(x: number, y: number): number {
    return this.#ids[this.#rows[2 * y] + x];
  }

  /** Outside the rows, BLANK. */
  symbolAt(x: number, y: number): string {
    const isInside = x >= 0 && y >= 0 && y < this.height && x < this.lengthOf(y);
    return isInside ? this.tallies[this.idAt(x, y)].symbol : BLANK;
  }

  /** Past the end of a row, the end of its text. */
  offsetAt(x: number, y: number): number {
    return x < this.lengthOf(y) ? this.#offsets[this.#rows[2 * y] + x] : this.#rows[2 * y + 3];
  }

  errorAt(x: number, y: number, reason: string, hint: string): DescError {
    return parseError(this.text, this.offsetAt(x, y), reason, hint);
  }

  /** The table with blanks at the end of its short rows. */
  filledOut(): Table {
    checkArea(this.width, this.height);
    if (this.#count === this.width * this.height) return this;
    const copy = new Table(this.text);
    for (let y = 0; y < this.height; y++) {
      for (let x = 0; x < this.width; x++) copy.add(this.symbolAt(x, y), this.offsetAt(x, y));
      copy.endRow(this.offsetAt(Infinity, y));
    }
    return copy;
  }

  #addTally(symbol: string, offset: number): Tally {
    const tally = { symbol, id: this.tallies.length, offset, count: 0 };
    if (this.tallies.push(tally) > MAX_SYMBOLS) {
      const reason = `found over ${MAX_SYMBOLS} different symbols`;
      throw parseError(this.text, offset, reason, 'Use fewer');
    }
    this.#bySymbol.set(symbol, tally);
    return tally;
  }
}
