/**
 * Reads an array of rows from JSON or from a program. Any kind of bracket or quote will do.
 *
 *     maze = np.array([[0, 1], [2, 0]])        String[] maze = { ".#", "$." };
 */
import { normalize } from './decode.js';
import type { Legend } from './dialects.js';
import { parseError, quote } from './messages.js';
import { byCharacter, symbolOf } from './rows.js';
import { BLANK, Table } from './table.js';

export const ARRAY_HINT =
  'Write one array of rows, each a string or an array, such as [[0, 1], [2, 0]]';
const CLOSERS: Readonly<Record<string, string>> = { '[': ']', '{': '}', '(': ')' };
/** Space, comments and the types of rows. A "#" before a comma is a wall without its quotes. */
const SKIPPED = /\s+|(?:\/\/|#(?! *[,\]])).*|\/\*[\s\S]*?(?:\*\/|$)|vec!|new \w+\[\]/y;

export interface ArrayStart {
  readonly offset: number;
  /** Whether each line is a row, such as `[0, 1]`, with no brackets around them all. */
  readonly isBare: boolean;
}

export interface ArrayOfRows {
  readonly table: Table;
  /** The offset just after the array. */
  readonly end: number;
  /** Where the first row starts that is a string with a space in it. */
  readonly spacedRow: number | undefined;
}

export function readArray(text: string, start: ArrayStart, legend: Legend): ArrayOfRows {
  const scanner = new Scanner(text, start.offset);
  const table = new Table(text);
  let spacedRow: number | undefined;

  const readSquare = (): void => {
    const isString = scanner.isAtString();
    const { offset } = scanner;
    const field = isString ? scanner.string() : scanner.word();
    const isNothing = (field === 'null' || field === 'None') && !legend.has(field);
    table.add(isNothing ? BLANK : symbolOf(field, legend), isString ? offset + 1 : offset);
  };
  const readRow = (): void => {
    if (scanner.isAtString()) {
      const [offset, row] = [scanner.offset, scanner.string()];
      if (row.includes(' ')) spacedRow ??= offset;
      // An escape is longer than its character, so such a row's squares are placed at its start.
      const hasEscape = row.length !== scanner.offset - offset - 2;
      byCharacter(row, (symbol, at) => table.add(symbol, hasEscape ? offset : offset + 1 + at));
    } else scanner.list(readSquare);
    table.endRow(scanner.offset - 1);
  };

  if (!start.isBare) scanner.list(readRow);
  else for (; scanner.peek() in CLOSERS; scanner.skip(',')) readRow();
  return { table, end: scanner.offset, spacedRow };
}

/** Walks through an array. Unlike JSON.parse, it knows where each square is written. */
class Scanner {
  readonly #text: string;
  readonly #skipped = new RegExp(SKIPPED);
  /** NumPy prints an array with no commas at all. */
  readonly #needsCommas: boolean;
  offset: number;

  constructor(text: string, offset: number) {
    this.#text = text;
    this.#needsCommas = text.includes(',', offset);
    this.offset = offset;
  }

  /** Skips what is no part of the array, and gives the next character, or '' at the end. */
  peek(): string {
    while (this.#isAt(' \t\n/#vn')) {
      this.#skipped.lastIndex = this.offset;
      if (!this.#skipped.test(this.#text)) break;
      this.offset = this.#skipped.lastIndex;
    }
    return this.#text.charAt(this.offset);
  }

  skip(character: string): boolean {
    const isThere = this.peek() === character;
    if (isThere) this.offset++;
    return isThere;
  }

  list(readItem: () => void): void {
    const closer = CLOSERS[this.peek()];
    if (closer === undefined) throw this.#unexpected('"["');
    this.offset++;
    while (!this.skip(closer)) {
      readItem();
      const isSpaced = !this.#needsCommas && this.#isAt(' \t\n');
      if (this.skip(',') || this.peek() === closer || isSpaced) continue;
      throw this.#unexpected(`"," or "${closer}"`);
    }
  }

  isAtString(): boolean {
    return this.peek() === '"' || this.peek() === "'";
  }

  string(): string {
    const start = this.offset++;
    const ends = `${this.#text[start]}\n`;
    while (this.offset < this.#text.length && !this.#isAt(ends))
      this.offset += this.#isAt('\\') ? 2 : 1;
    const written = this.#text.slice(start, ++this.offset);
    try {
      // JSON knows the escapes, but only between double quotes.
      return normalize(JSON.parse(written.replace(/^'(.*)'$/, '"$1"')));
    } catch {
      throw parseError(this.#text, start, `found a broken string, ${quote(written)}`, ARRAY_HINT);
    }
  }

  word(): string {
    const start = this.offset;
    while (this.offset < this.#text.length && !this.#isAt(' \t\n,[]{}()"')) this.offset++;
    if (this.offset === start) throw this.#unexpected('a square');
    return this.#text.slice(start, this.offset);
  }

  #unexpected(expected: string): Error {
    const found = this.peek() === '' ? 'the end of the text' : quote(this.peek());
    const reason = `found ${found} where the array needs ${expected}`;
    return parseError(this.#text, this.offset, reason, ARRAY_HINT);
  }

  #isAt(characters: string): boolean {
    return this.offset < this.#text.length && characters.includes(this.#text[this.offset]);
  }
}
