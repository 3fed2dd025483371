import { describe } from '../../support/checks.js';
import type { Alphabet } from './alphabet.js';
import { BLANK, Cells } from './cells.js';
import { forEachLine, type Range, refusal, symbolOf } from './source.js';

/** How a file's rows hold their cells. */
export type Spelling =
  /** A separator stands between cells, as a spreadsheet saves them. */
  | { readonly kind: 'separated'; readonly separator: string }
  /** Spaces stand between cells. */
  | { readonly kind: 'spaced' }
  /** Each character is a cell, but spaces around a row are not. */
  | { readonly kind: 'packed' }
  /** Each character is a cell, spaces too. */
  | { readonly kind: 'drawn' };

const TAB_BETWEEN_CELLS = /\S *\t[\t ]*\S/;
const TAB_AFTER_CELL = /\S *\t/;
const SPACE_BETWEEN_CELLS = /\S +\S/;
const NUMBER = /^\d(?:\.0*)?(?:e[+-]?0+)?$/i;
export const SPACES_MEND =
  'Put a space between all cells or none, or say what "." or " " means with the legend option';

/** Whether the grid writes its empty squares out, so that its spaces are not squares. */
export function spellsEmpty(rows: string, alphabet: Alphabet): boolean {
  const has = (character: string): boolean => rows.includes(character);
  const dotsAreFood = has('%') && !alphabet.inLegend('%');
  const meansEmpty = (character: string): boolean =>
    (alphabet.inLegend(character) ?? (dotsAreFood ? 'spam' : 'empty')) === 'empty';
  return (
    /\d/.test(rows) ||
    [...'^>vV<'].some((arrow) => has(arrow) && !alphabet.inLegend(arrow)) ||
    [...'._Oo'].some((character) => has(character) && meansEmpty(character))
  );
}

export function chooseSpelling(
  rows: string,
  declared: string | undefined,
  alphabet: Alphabet,
): Spelling {
  const separator = declared ?? findSeparator(rows, alphabet);
  if (separator !== undefined) return { kind: 'separated', separator };
  if (alphabet.inLegend(' ')) return { kind: 'drawn' };
  const quoted = rows.includes('"') && !alphabet.inLegend('"');
  if (quoted) return { kind: 'spaced' };
  if (!spellsEmpty(rows, alphabet)) return { kind: 'drawn' };
  if (!SPACE_BETWEEN_CELLS.test(rows)) {
    const isColumnOfNumbers =
      /^\s*\d\.0/.test(rows) && !/[^\d\s.e+-]/i.test(rows) && !alphabet.inLegend('.');
    return { kind: isColumnOfNumbers ? 'spaced' : 'packed' };
  }
  // A legend that calls the dots empty has ruled out food, so loose spaces can only be squares.
  const spacesAreSquares = alphabet.inLegend('.') && /\S\S/.test(rows) && !/\d/.test(rows);
  return { kind: spacesAreSquares ? 'drawn' : 'spaced' };
}

function findSeparator(rows: string, alphabet: Alphabet): string | undefined {
  if (TAB_BETWEEN_CELLS.test(rows)) return '\t';
  const mark = [';', ','].find(
    (character) => rows.includes(character) && !alphabet.inLegend(character),
  );
  // With one character to a row, a tab after it leads to a blank cell; otherwise it is stray.
  return mark ?? (TAB_AFTER_CELL.test(rows) && !/\S *\S/.test(rows) ? '\t' : undefined);
}

export function splitCells(text: string, rows: Range, spelling: Spelling): Cells {
  const cells = new Cells(text);
  const splitLine = lineSplitter(cells, spelling);
  forEachLine(text, rows, (line, offset) => {
    splitLine(line, offset);
    cells.endRow(offset + line.length);
  });
  return cells;
}

type LineSplitter = (line: string, offset: number) => void;

function lineSplitter(cells: Cells, spelling: Spelling): LineSplitter {
  switch (spelling.kind) {
    case 'separated':
      return (line, offset) => splitSeparated(cells, line, offset, spelling.separator);
    case 'spaced':
      return (line, offset) => {
        for (const { 0: word, index } of line.matchAll(/\S+/g))
          addCell(cells, word, offset + index, SPACES_MEND);
      };
    case 'packed':
      return (line, offset) => addCharacters(cells, line.trim(), offset + line.search(/\S/));
    case 'drawn':
      return drawnSplitter(cells);
  }
}

function splitSeparated(cells: Cells, line: string, offset: number, separator: string): void {
  if (!line.includes(separator) && line.trim() === '') return;
  const mend = `Write one digit or character in each cell, with ${describe(separator)} between cells`;
  for (let start = 0; start <= line.length; ) {
    const found = line.indexOf(separator, start);
    const end = found < 0 ? line.length : found;
    addCell(cells, line.slice(start, end), offset + start, mend);
    start = end + 1;
  }
}

/** Tabs are indentation here. A tab has no fixed width, so every row must have the same. */
function drawnSplitter(cells: Cells): LineSplitter {
  let firstIndent: string | undefined;
  return (line, offset) => {
    const firstMark = line.search(/[^\t ]/);
    const indent = line.slice(
      0,
      line.lastIndexOf('\t', firstMark < 0 ? line.length : firstMark) + 1,
    );
    if (firstMark >= 0) firstIndent ??= indent;
    if (firstMark >= 0 && indent !== firstIndent) {
      const fault = 'this row is indented with other tabs than the first';
      throw refusal(cells.text, offset, fault, 'Indent all rows alike, and use spaces for squares');
    }
    const strayTab = line.indexOf('\t', indent.length);
    addCharacters(
      cells,
      line.slice(indent.length, strayTab < 0 ? undefined : strayTab),
      offset + indent.length,
    );
  };
}

export function addCharacters(cells: Cells, row: string, offset: number): void {
  for (let at = 0; at < row.length; at++) {
    const symbol = row.codePointAt(at) as number;
    cells.add(symbol, offset + at);
    if (symbol > 0xffff) at++;
  }
}

/** Adds a cell that may be padded, quoted, blank, or a digit written as a longer number. */
export function addCell(cells: Cells, written: string, offset: number, mend: string): void {
  if (written.length === 1 && written !== '\t') {
    cells.add(written.charCodeAt(0), offset);
    return;
  }
  const trimmed = written.trim();
  const isQuoted = trimmed.length >= 2 && trimmed.startsWith('"') && trimmed.endsWith('"');
  const content = isQuoted ? trimmed.slice(1, -1).trim() : trimmed;
  const start = offset + Math.max(0, written.search(/[^\s"]/));
  if (content !== '' && !/^.$/su.test(content) && !NUMBER.test(content)) {
    throw cells.unreadable(
      start,
      cells.rowCount,
      `found ${describe(content)} where one cell belongs`,
      mend,
    );
  }
  cells.add(content === '' ? BLANK : symbolOf(content), start);
}
