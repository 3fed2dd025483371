import { describe } from '../../support/checks.js';
import { BLANK, Cells } from './cells.js';
import { forEachLine, lineEnd, placeOf, quote, type Range, refusal, symbolOf } from './source.js';
import type { Spelling } from './spelling.js';

const SPACED_CELL = /"[^"]*"(?!\S)|\S+/g;
const NUMBER = /^\d(?:\.0*)?(?:e[+-]?0+)?$/i;
export const SPACES_MEND =
  'Put one space between all cells or none, or say with the legend option that "." is spam or " " is empty';

/** Makes the error for text that stands where one cell belongs. */
type OnLongCell = (fault: string, offset: number) => Error;

export function splitCells(text: string, rows: Range, spelling: Spelling): Cells {
  const cells = new Cells(text);
  const splitLine = lineSplitter(cells, spelling, rows.start);
  forEachLine(text, rows, (line, offset) => {
    splitLine(line, offset);
    cells.endRow(offset + line.length);
  });
  return cells;
}

type LineSplitter = (line: string, offset: number) => void;

function lineSplitter(cells: Cells, spelling: Spelling, start: number): LineSplitter {
  switch (spelling.kind) {
    case 'separated': {
      const mend = `Write one digit or character in each cell, with ${describe(spelling.separator)} between cells`;
      const onLongCell = blaming(cells, start + spelling.cue, mend);
      return (line, offset) => splitSeparated(cells, line, offset, spelling.separator, onLongCell);
    }
    case 'spaced': {
      const onLongCell = blaming(cells, start + spelling.cue, SPACES_MEND);
      return (line, offset) => {
        for (const { 0: word, index } of line.matchAll(SPACED_CELL))
          addCell(cells, word, offset + index, onLongCell);
      };
    }
    case 'packed':
      return (line, offset) => addCharacters(cells, line.trim(), offset + line.search(/\S/));
    case 'drawn':
      return drawnSplitter(cells);
  }
}

/**
 * If only a later line made this a file of separate cells, a stray character there is the likely
 * fault.
 */
function blaming(cells: Cells, cue: number, mend: string): OnLongCell {
  const { text } = cells;
  return (fault, offset) => {
    const hint = cells.titleHint(cells.rowCount);
    if (cue <= lineEnd(text, offset)) return refusal(text, offset, fault, mend + hint);
    const cause = `found ${quote(text.charCodeAt(cue))}, so cells must be separated`;
    const stray = 'Remove it if it is stray, or say what it means with the legend option';
    return refusal(
      text,
      cue,
      `${cause}, but at ${placeOf(text, offset)} ${fault}`,
      `${stray}. ${mend}${hint}`,
    );
  };
}

function splitSeparated(
  cells: Cells,
  line: string,
  offset: number,
  separator: string,
  onLongCell: OnLongCell,
): void {
  if (!line.includes(separator) && line.trim() === '') return;
  for (let start = 0; start <= line.length; ) {
    const found = line.indexOf(separator, start);
    const end = found < 0 ? line.length : found;
    addCell(cells, line.slice(start, end), offset + start, onLongCell);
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
export function addCell(
  cells: Cells,
  written: string,
  offset: number,
  onLongCell: OnLongCell,
): void {
  if (written.length === 1 && written !== '\t') {
    cells.add(written.charCodeAt(0), offset);
    return;
  }
  const trimmed = written.trim();
  const isQuoted = trimmed.length >= 2 && trimmed.startsWith('"') && trimmed.endsWith('"');
  const content = isQuoted ? trimmed.slice(1, -1).trim() : trimmed;
  const start = offset + Math.max(0, written.search(/[^\s"]/));
  if (content !== '' && !/^.$/su.test(content) && !NUMBER.test(content)) {
    throw onLongCell(`found ${describe(content)} where one cell belongs`, start);
  }
  cells.add(content === '' ? BLANK : symbolOf(content), start);
}
