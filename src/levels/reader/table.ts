import { MAX_SQUARES } from '../../board/padded-grid.js';
import { DescError } from '../../support/errors.js';
import type { Legend } from './dialects.js';

/** Gives each symbol of the grid with its place in the text, and `'\n'` after each row. */
type Scan = (visit: (symbol: string, offset: number) => void) => void;

const [FIRST_STAND_IN, MAX_SYMBOLS] = [0xe000, 6000];

/**
 * Rows of symbols, of any lengths. A row is a string with one character for each square, and a
 * blank is a space. A longer symbol, such as `-1` or an emoji, has a stand-in for its character.
 */
export class Table {
  rows: string[] = [];
  /** The longest row's length. */
  width = 0;
  /** How many squares have been cropped from the start of each row. */
  left = 0;
  #isTrimmed = false;
  #tallies: Map<string, Tally> | undefined;
  readonly #longSymbols: string[] = [];

  constructor(
    file: { stated: { legend: Legend }; noLevel(offset: number, what: string): DescError },
    readonly scan: Scan,
  ) {
    const characters = new Map<string, string>();
    const characterOf = (written: string): string => {
      if (characters.size > MAX_SYMBOLS) throw file.noLevel(0, 'it has too many different symbols');
      const symbol = symbolOf(written, file.stated.legend);
      let character = /^[^\s\ue000-\uf8ff]$|^[ \t]$/.test(symbol) ? symbol : characters.get(symbol);
      character ??= String.fromCharCode(FIRST_STAND_IN + this.#longSymbols.push(symbol) - 1);
      characters.set(symbol, character).set(written, character);
      return character;
    };
    let [row, squares] = [[] as string[], 0];
    scan((symbol) => {
      if (symbol === '\n') {
        this.width = Math.max(this.width, row.length);
        this.rows.push(row.join(''));
        row = [];
      } else row.push(characters.get(symbol) ?? characterOf(symbol));
      // There is room for a margin around the largest grid, and for the ends of its rows.
      if (++squares <= 2 * MAX_SQUARES && row.length <= MAX_SQUARES) return;
      throw new DescError('too-large', `a grid may have at most ${MAX_SQUARES} squares`);
    });
  }

  symbolAt(x: number, y: number): string {
    const character = this.rows[y][x] ?? ' ';
    return this.#longSymbols[character.charCodeAt(0) - FIRST_STAND_IN] ?? character;
  }

  /** Where a square is in the text, or where its row ends. It scans again: use it for errors. */
  offsetAt(x: number, y: number): number {
    let [column, row, found] = [this.#isTrimmed ? 0 : -this.left, 0, 0];
    this.scan((symbol, offset) => {
      const isIndent = this.#isTrimmed && column === 0 && /[ \t]/.test(symbol);
      if (row === y && !isIndent && column++ <= x) found = offset;
      if (symbol === '\n') row++;
    });
    return found;
  }

  /** Keeps the squares of each row from `from` up to `to`. */
  crop(from: number, to: number): void {
    if (from > 0 || to < this.width) this.rows = this.rows.map((row) => row.slice(from, to));
    [this.left, this.width, this.#tallies] = [this.left + from, to - from, undefined];
  }

  /** Drops the blanks at both ends of each row. */
  trim(): void {
    this.rows = this.rows.map((row) => row.trim());
    this.width = this.rows.reduce((most, row) => Math.max(most, row.length), 0);
    [this.#isTrimmed, this.#tallies] = [true, undefined];
  }

  /** Each symbol's count and first square, in order of appearance. Short rows are filled out. */
  tally(): ReadonlyMap<string, Tally> {
    if (this.#tallies) return this.#tallies;
    const byCode: Tally[] = [];
    const tallies = new Map<string, Tally>();
    this.#tallies = tallies;
    this.rows.forEach((row, y) => {
      for (let x = 0; x <= row.length && x < this.width; x++) {
        const code = x < row.length ? row.charCodeAt(x) : ' '.charCodeAt(0);
        if (!byCode[code]) {
          byCode[code] = { code, count: 0, x, y };
          tallies.set(this.symbolAt(x, y), byCode[code]);
        }
        byCode[code].count += x < row.length ? 1 : this.width - x;
      }
    });
    return tallies;
  }
}

export type Tally = { code: number; count: number; x: number; y: number };

/** `1.0` and `2.55e+02` are the symbols `1` and `255`, unless the legend has them as written. */
export function symbolOf(written: string, legend: Legend): string {
  const isDecimal = /^-?\d+(?:\.\d*(?:e[-+]?\d+)?|e[-+]\d+)$/i.test(written);
  return isDecimal && !legend.has(written) ? String(Number(written)) : written;
}

/** The share of the border's squares that have the character. A thin grid has no border. */
export function borderShare(rows: string[], [from, to]: number[], character: string): number {
  const is = (found = ' '): number => Number(found === character);
  let count = rows.reduce((sum, row) => sum + is(row[from]) + is(row[to - 1]), 0);
  for (let x = from; x < to; x++) count += is(rows[0][x]) + is(rows[rows.length - 1][x]);
  return Math.min(to - from, rows.length) < 3 ? NaN : count / (2 * (to - from + rows.length));
}
