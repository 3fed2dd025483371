import { describe } from '../../support/checks.js';
import type { Alphabet } from './alphabet.js';
import { BLANK, Cells, type Frame } from './cells.js';
import { checkColumns } from './frame.js';
import { refusal, symbolOf, withPlainSpaces } from './source.js';
import { findWrittenEmpty } from './spelling.js';
import { addCell, addCharacters } from './split.js';

const MEND = 'Write an array of rows, each a string or an array of cells, such as [[0, 1], [2, 0]]';

/**
 * Reads an array of rows. Unlike JSON.parse, it knows each cell's place, and stops at the limit.
 */
export function readJson(text: string, start: number, alphabet: Alphabet): [Cells, Frame] {
  const cells = new Cells(text);
  cells.mayBeginWithTitle = false;
  const scanner = new Scanner(text, start);
  let spaceInString = -1;
  scanner.list(() => {
    if (scanner.peek() === '"') {
      const offset = scanner.offset;
      const row = scanner.string();
      if (spaceInString < 0 && row.includes(' ')) spaceInString = offset;
      // An escape is longer than its character, so such a row's cells are placed at its start.
      if (row.length === scanner.offset - offset - 2) addCharacters(cells, row, offset + 1);
      else for (const character of row) cells.add(symbolOf(character), offset);
    } else {
      scanner.list(() => readCell(scanner, cells));
    }
    cells.endRow(scanner.offset - 1);
  });
  if (scanner.peek() !== '') throw scanner.unexpected('the end of the text');
  if (cells.filledCount === 0) throw refusal(text, start, 'found no squares in the array', MEND);

  const frame = cells.evenFrame(0, cells.rowCount);
  if (spaceInString >= 0 && !alphabet.inLegend(' ')) {
    const characters = new Set<string>();
    cells.forEachFilled((symbol) => characters.add(String.fromCodePoint(symbol)));
    if (findWrittenEmpty([...characters].join(''), alphabet) >= 0) {
      const mend = 'Remove the spaces, or say what they mean with the legend option';
      throw refusal(text, spaceInString, 'this row has spaces as well as empty squares', mend);
    }
    checkColumns(cells, frame);
  }
  return [cells, frame];
}

function readCell(scanner: Scanner, cells: Cells): void {
  const isString = scanner.peek() === '"';
  const { offset } = scanner;
  const written = isString ? scanner.string() : scanner.word();
  if (!isString && written === 'null') cells.add(BLANK, offset);
  else
    addCell(cells, written, isString ? offset + 1 : offset, (fault, at) =>
      refusal(cells.text, at, fault, MEND),
    );
}

class Scanner {
  readonly #text: string;
  offset: number;

  constructor(text: string, offset: number) {
    this.#text = text;
    this.offset = offset;
  }

  /** Skips white space, and gives the next character, or '' at the end. */
  peek(): string {
    while (this.#isAt(' \t\r\n')) this.offset++;
    return this.#text.charAt(this.offset);
  }

  list(readItem: () => void): void {
    if (this.peek() !== '[') throw this.unexpected('"["');
    this.offset++;
    while (this.peek() !== ']') {
      readItem();
      if (this.peek() === ',') this.offset++;
      else if (this.peek() !== ']') throw this.unexpected('"," or "]"');
    }
    this.offset++;
  }

  string(): string {
    const start = this.offset++;
    while (this.offset < this.#text.length && !this.#isAt('"\r\n')) {
      this.offset += this.#isAt('\\') ? 2 : 1;
    }
    const written = this.#text.slice(start, ++this.offset);
    try {
      return withPlainSpaces(JSON.parse(written));
    } catch {
      throw refusal(this.#text, start, `found a broken string, ${describe(written)}`, MEND);
    }
  }

  word(): string {
    const start = this.offset;
    while (this.offset < this.#text.length && !this.#isAt(' \t\r\n,[]"')) this.offset++;
    if (this.offset === start) throw this.unexpected('a cell');
    return this.#text.slice(start, this.offset);
  }

  unexpected(expected: string): Error {
    const found = this.peek() === '' ? 'the end of the text' : describe(this.peek());
    return refusal(this.#text, this.offset, `found ${found} where JSON needs ${expected}`, MEND);
  }

  #isAt(characters: string): boolean {
    return this.offset < this.#text.length && characters.includes(this.#text[this.offset]);
  }
}
