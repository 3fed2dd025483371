/**
 * Reads an array of rows from JSON or from a program. Any kind of bracket or quote will do.
 *
 *     maze = np.array([[0, 1], [2, 0]])        String[] maze = { ".#", "$." };
 */
import { normalize, parseError, quote } from './decode.js';
import { codePointOf, type Legend } from './dialects.js';
import { Line } from './line.js';
import { BLANK, Table } from './table.js';

const HINT = 'Write one array of rows, each a string or an array, such as [[0, 1], [2, 0]]';
const CLOSERS: Readonly<Record<string, string>> = { '[': ']', '{': '}', '(': ')' };
/** Space, comments and the types of rows. A "#" before a comma is a wall without its quotes. */
const SKIPPED = /\s+|(?:\/\/|#(?! *[,\]])).*|\/\*.*?\*\/|vec!|new \w+\[\]/y;
/** Two lines that look like rows of a plain grid. */
const PLAIN_ROWS = /^ *[#X*%█01.][^a-z\n]{2,}\n *[#X*%█01.][^a-z\n]{2,}$/m;

/** The table of the one array of rows in the text, if there is one, and if it is the grid. */
export function readLiteral(text: string, legend: Legend): Table | undefined {
  const fail = (offset: number, fault: string): never => {
    throw parseError(text, offset, fault, HINT);
  };
  const first = findArray(text, 0, legend);
  if (first === undefined) {
    const isJson = /^\s*[[{]\s*["\d[\]{}]/.test(text) && /^\s*\{|[\]}]$/.test(text.trim());
    if (!isJson || legend.has(text.trim()[0])) return undefined;
    return fail(0, 'found no array of rows in this JSON, or it is broken');
  }
  const scanner = new Scanner(text, first.index);
  const table = new Table(text);
  if (first.groups?.bare === undefined) scanner.list(() => readRow(scanner, table));
  else for (; scanner.peek() in CLOSERS; scanner.skip(',')) readRow(scanner, table);

  const [before, after] = [text.slice(0, first.index), text.slice(scanner.offset)];
  // An array beside a plain grid is part of its title.
  if (!/^\s*\{/.test(before) && PLAIN_ROWS.test(`${before}\n\n${after}`)) return undefined;
  if (before.trim() === '' && /^[ ,;]*[^\s,;/#]/.test(after)) throw scanner.unexpected('its end');
  const second = findArray(text, scanner.offset, legend);
  if (second !== undefined) fail(second.index, 'found a second array of rows');
  const isList = /(?:wall|obstacle|block|path|edge|point|food)\w*\W*$/i.test(before.slice(-50));
  if (isList && table.width === 2) fail(first.index, 'found a list of coordinates, not a grid');
  return table.filled > 0 ? table : fail(first.index, 'found no squares in the array');
}

function arrayStart(): RegExp {
  const bracket = /(?:\{|(?<![\w\])])[[(])\s*/.source; // but no call or subscript
  const comments = /(?:(?:\/\/|#|\/\*).{0,200}\n\s*){0,3}/.source;
  const string = /["'](?![^"'\n]{0,99}["']\s*:)/.source; // but no key
  const word = /[\w-](?!\w{0,20} ?:)/.source; // but no key
  const list = /(?:vec!|new \w+\[\] ?)?[[{(]\s*/.source;
  // [0, 1] on each line, but not an object or a title such as [Level one]
  const bareRows = /^ *(?<bare>[[{])(?:\w(?![a-zA-Z])|["'])[^[\]{}:\n]*[\]}],? *\n *[[{]/.source;
  return new RegExp(
    `${bracket}${comments}(?:${string}|${list}(?:${string}|${word}))|${bareRows}`,
    'gm',
  );
}

/** The next array of rows. One of words, such as `["easy", "small"]`, is only a last resort. */
function findArray(text: string, from: number, legend: Legend): RegExpExecArray | undefined {
  const pattern = arrayStart();
  pattern.lastIndex = from;
  let ofWords: RegExpExecArray | undefined;
  for (let match = pattern.exec(text); match !== null; match = pattern.exec(text)) {
    if (legend.has(match[0].trim()[0]) || isInComment(text, match.index)) continue;
    const before = text.slice(Math.max(0, match.index - 9), match.index);
    const ahead = text.slice(match.index, pattern.lastIndex + 99);
    // A value such as "axes": ["x", "y"] is a list of symbols, not a grid one square wide.
    if (/\S *$|:\s*$/.test(before) && /^\[\s*["'].["']/u.test(ahead)) continue;
    const [content] = ahead.slice(match[0].length).split(/["'\n]/);
    if (!/["']$/.test(match[0]) || !new Line(content, [], legend).isProse()) return match;
    if (from === 0 && /(?:^|[=:])\s*$/.test(before)) ofWords ??= match;
  }
  return ofWords;
}

/** Whether the offset is on a line that starts with `//`. */
export function isInComment(text: string, offset: number): boolean {
  return /^\s*\/\/.*(?![\s\S])/m.test(text.slice(Math.max(0, offset - 200), offset));
}

function readRow(scanner: Scanner, table: Table): void {
  if (scanner.isAtString()) {
    const [offset, row] = [scanner.offset, scanner.string()];
    if (row.includes(' ')) table.spaceInString ??= offset;
    // An escape is longer than its character, so such a row's squares are placed at its start.
    if (row.length === scanner.offset - offset - 2) table.addCharacters(row, offset + 1);
    else for (const character of row) table.add(codePointOf(character), offset);
  } else scanner.list(() => readSquare(scanner, table));
  table.endRow(scanner.offset - 1);
}

function readSquare(scanner: Scanner, table: Table): void {
  const isString = scanner.isAtString();
  const { offset } = scanner;
  const field = isString ? scanner.string() : scanner.word();
  if (field === 'null' || field === 'None') table.add(BLANK, offset);
  else table.addField(field, isString ? offset + 1 : offset);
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
    if (closer === undefined) throw this.unexpected('"["');
    this.offset++;
    while (!this.skip(closer)) {
      readItem();
      const isSpaced = !this.#needsCommas && this.#isAt(' \t\n');
      if (this.skip(',') || this.peek() === closer || isSpaced) continue;
      throw this.unexpected(`"," or "${closer}"`);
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
      throw parseError(this.#text, start, `found a broken string, ${quote(written)}`, HINT);
    }
  }

  word(): string {
    const start = this.offset;
    while (this.offset < this.#text.length && !this.#isAt(' \t\n,[]{}()"')) this.offset++;
    if (this.offset === start) throw this.unexpected('a square');
    return this.#text.slice(start, this.offset);
  }

  unexpected(expected: string): Error {
    const found = this.peek() === '' ? 'the end of the text' : quote(this.peek());
    const fault = `found ${found} where the array needs ${expected}`;
    return parseError(this.#text, this.offset, fault, HINT);
  }

  #isAt(characters: string): boolean {
    return this.offset < this.#text.length && characters.includes(this.#text[this.offset]);
  }
}
