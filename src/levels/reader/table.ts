import { MAX_SQUARES } from '../../board/padded-grid.js';
import { withCapacity } from '../../support/arrays.js';
import { DescError } from '../../support/errors.js';
import { parseError, quote } from './decode.js';
import { codePointOf } from './dialects.js';

/** A space, or a field with nothing in it. */
export const BLANK = 32;
export const SPACES_HINT = 'If spaces are squares, use the option legend: { " ": "empty" }';
/** A digit, however a spreadsheet or NumPy wrote it: 1, 1., 1.0 or 1.000e+00. */
const DIGIT = /^\d(?:\.0*)?(?:e[+-]?0+)?$/i;

/** The part of a table that is the grid. */
export interface Box {
  readonly left: number;
  readonly top: number;
  readonly width: number;
  readonly height: number;
}

/** A file's rows, which may be uneven. Each entry is a code point, and knows its place in the text. */
export class Table {
  readonly text: string;
  /** Where each code point is first found, in the order of the text. */
  readonly firstOffsets = new Map<number, number>();
  height = 0;
  /** The length of the longest row. */
  width = 0;
  /** How many entries are not blank. */
  filled = 0;
  /** In an array literal, where the first row that is a string with a space in it starts. */
  spaceInString: number | undefined;
  readonly #symbols: Int32Array;
  readonly #offsets: Int32Array;
  /** Two numbers after each row: the count of entries so far, and the offset at which it ends. */
  #rows: Int32Array = new Int32Array(64);
  #count = 0;

  constructor(text: string) {
    this.text = text;
    // No entry takes less than a character. Memory that stays untouched costs nothing.
    this.#symbols = new Int32Array(text.length + 1);
    this.#offsets = new Int32Array(text.length + 1);
  }

  add(symbol: number, offset: number): void {
    if (symbol !== BLANK && ++this.filled > MAX_SQUARES) throw tooManySquares();
    // Most squares repeat the one before, and comparing costs far less than looking up.
    const isRepeat = this.#count > 0 && symbol === this.#symbols[this.#count - 1];
    if (!isRepeat && !this.firstOffsets.has(symbol)) this.firstOffsets.set(symbol, offset);
    this.#symbols[this.#count] = symbol;
    this.#offsets[this.#count++] = offset;
  }

  addCharacters(row: string, offset: number): void {
    for (let at = 0; at < row.length; at++) {
      const symbol = row.codePointAt(at) as number;
      this.add(symbol, offset + at);
      if (symbol > 0xffff) at++;
    }
  }

  /** Adds a field that may be padded, quoted, blank, or a digit written as a longer number. */
  addField(field: string, offset: number): void {
    if (field.length === 1 && field !== '\t') {
      this.add(field.charCodeAt(0), offset);
      return;
    }
    const trimmed = field.trim();
    const isQuoted = /^(["']).*\1$/s.test(trimmed);
    const content = isQuoted ? trimmed.slice(1, -1).trim().replace('""', '"') : trimmed;
    const start = offset + Math.max(0, field.search(/[^\s"]/));
    if (!/^.?$/su.test(content) && !DIGIT.test(content)) {
      const fault = `found ${quote(content)} where one square belongs, so this is not a grid`;
      const hint = 'Write each square as one digit or character, such as 1 for a wall';
      throw parseError(this.text, start, fault, hint);
    }
    this.add(content === '' ? BLANK : codePointOf(content), start);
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

  /** Past the end of a row, BLANK. */
  symbolAt(x: number, y: number): number {
    return x < this.lengthOf(y) ? this.#symbols[this.#rows[2 * y] + x] : BLANK;
  }

  /** Past the end of a row, the end of its text. */
  offsetAt(x: number, y: number): number {
    return x < this.lengthOf(y) ? this.#offsets[this.#rows[2 * y] + x] : this.#rows[2 * y + 3];
  }

  errorAt(x: number, y: number, fault: string, hint: string): DescError {
    return parseError(this.text, this.offsetAt(x, y), fault, hint);
  }
}

export function tooManySquares(): DescError {
  const message = `a grid may have at most ${MAX_SQUARES} squares, but this text has more`;
  return new DescError('too-large', message);
}
