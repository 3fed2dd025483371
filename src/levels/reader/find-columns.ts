/** Finds which part of each row is squares: not a label, a remark or a margin. */
import { COMMENT, findWord, MAX_JUDGED } from './core.js';
import { countsUp } from './find-rows.js';
import { spellsEmpty } from './meanings.js';
import { mode } from './profile.js';
import type { Reading } from './reading.js';
import { borderShare, type Table } from './table.js';

const startOf = (row: string): number => row.length - row.trimStart().length;
const endOf = (row: string): number => row.trimEnd().length;

/** `isDrawn` says that a symbol's place in the line tells its column. */
export function findColumns(reading: Reading, table: Table, above: string, isDrawn: boolean): void {
  const { legend, separator } = reading.stated;
  dropLabels(reading, table, above);
  dropRemarks(reading, table);
  const hasGaps = table.rows.some((row) => /\S\s+\S/.test(row));
  const needsBlanks = hasGaps || legend.has(' ') || !spellsEmpty(table, legend);
  dropMargin(reading, table, isDrawn, needsBlanks);
  reading.layout.columns = [table.left + 1, table.left + Math.max(1, table.width)];
  const isSpaced = reading.layout.separator === ' ' && separator === undefined;
  if (isSpaced && needsBlanks && [...table.tally().keys()].every((symbol) => /^.$/u.test(symbol))) {
    const reason = 'the spaces may be empty squares, or may only separate the squares';
    reading.doubt(table.offsetAt(0, 0) + 1, reason, 'separator', 'the spaces only separate');
  }
  if (needsBlanks || !isDrawn) return;
  // Rows that are indented unevenly have no columns in common.
  if (table.rows.some((row) => /^\s+\S/.test(row)))
    reading.layout = { lines: reading.layout.lines };
  table.trim();
  if (separator === undefined) doubtUnevenRows(reading, table);
}

function dropLabels(reading: Reading, table: Table, above: string): void {
  const labels = table.rows.slice(0, MAX_JUDGED).map((_, y) => table.symbolAt(0, y));
  // Two labels are enough under a header with a corner, or if they are names such as `row1`.
  const hasCorner = /^(?:""|index|id)?[,;\t]"?\w|^ +\d +\d/i.test(above);
  const least = hasCorner || labels[0].length > 1 ? 2 : 3;
  if (table.width < 2 || labels.length < least || !countsUp(labels)) return;
  const reason = 'the first column counts up, so it may be an index of labels';
  reading.doubt(table.offsetAt(0, 0), reason, 'columns', 'the first column is an index');
  table.crop(1, table.width);
}

/** A remark is a comment or words to the right of the grid, as in `#### <- top`. */
function dropRemarks(reading: Reading, table: Table): void {
  const { rows } = table;
  const findText = (text: string): number =>
    text.search(COMMENT) + 1 || findWord(text.slice(0, MAX_JUDGED), reading.stated.legend) + 1;
  const usual = mode(Int32Array.from(rows, (row) => row.length));
  const remarkIn = (row: string, y: number): number => {
    if (reading.layout.separator) return findText(table.symbolAt(usual, y)) ? usual : row.length;
    const at = findText(row) - 1;
    return at > 0 && /\s/.test(row[at - 1] + row[at]) ? at : row.length;
  };
  const squaresIn = (row: string, at: number): number =>
    endOf(at < row.length ? row.slice(0, at).replace(/\s[#;-]+\s$/, '') : row);
  const right = rows.reduce((most, row, y) => Math.max(most, squaresIn(row, remarkIn(row, y))), 0);
  const y = rows.findIndex((row) => endOf(row) > right);
  if (y < 0 || right === 0) return;
  // No choice of columns parts the squares from a remark that begins among them.
  const isApart = rows.every((row, at) => endOf(row) <= right || remarkIn(row, at) >= right);
  const condition = isApart ? 'the text is a remark' : undefined;
  reading.doubt(table.offsetAt(right, y), 'this is a row with other text', 'columns', condition);
  table.crop(0, right);
}

/** Drops the blank columns on either side, and doubts them if they may be squares. */
function dropMargin(reading: Reading, table: Table, isDrawn: boolean, needsBlanks: boolean) {
  const { rows, width } = table;
  const left = rows.filter(endOf).reduce((least, row) => Math.min(least, startOf(row)), width);
  const right = rows.reduce((most, row) => Math.max(most, endOf(row)), 0);
  if (right === 0 || (reading.stated.legend.get(' ') ?? 'empty') !== 'empty') return;
  if (isDrawn && needsBlanks) doubtStrayRow(reading, table);
  // Tabs, and spaces after only some of the rows, are not squares.
  const from = Math.min(left, rows[0].lastIndexOf('\t', left) + 1);
  const to = isDrawn && rows.some((row) => row.length < width) ? right : width;
  const isWalled = borderShare(rows.filter(endOf), [left, right], ' ') <= 0.1;
  const isMargin = !needsBlanks || isWalled || (left === from && right === to);
  const isIndent = isDrawn && left > from + 1;
  const reason = 'the blanks beside the grid may be empty squares or a margin';
  const condition = isIndent ? 'the indent is a margin' : 'the outer blanks are squares';
  if (!isMargin) reading.doubt(table.offsetAt(left ? 0 : to, 0), reason, 'columns', condition);
  table.crop(isMargin || isIndent ? left : from, isMargin ? right : to);
}

/** In a walled drawing, a wall that sticks out is likely a slip. */
function doubtStrayRow(reading: Reading, table: Table): void {
  const { rows } = table;
  const [starts, ends] = [Int32Array.from(rows, startOf), Int32Array.from(rows, endOf)];
  const [left, right] = [mode(starts), mode(ends)];
  const wall = rows[ends.indexOf(right)][right - 1];
  const isWalled = borderShare(rows, [left, right], ' ') <= 0.15;
  const early = rows.findIndex((row, y) => starts[y] < left && row[starts[y]] === wall);
  const long = rows.findIndex((row, y) => ends[y] > right && row[ends[y] - 1] === wall);
  // A string in a program often has its first row right after the quote, and the rest indented.
  const isIndented = (x: number, y: number) => (y === 0 ? x === 0 : x > 1 && ends[y] > ends[0]);
  const isAfterQuote = rows.length > 1 && starts.every(isIndented);
  if (isAfterQuote || (isWalled && early >= 0)) {
    const offset = table.offsetAt(0, isAfterQuote ? 0 : early);
    reading.doubt(offset, "this row's indent differs from the others'", 'columns');
  } else if (isWalled && long >= 0) {
    const reason = `this row's length is ${ends[long] - left}, but most have ${right - left}`;
    reading.doubt(table.offsetAt(right, long), reason, 'columns');
  }
}

export function doubtUnevenRows(reading: Reading, table: Table): void {
  const lengths = Int32Array.from(table.rows, (row) => row.length);
  const usual = mode(lengths);
  const y = lengths.findIndex((length) => length !== usual);
  if (y < 0) return;
  const reason = `this row's length is ${lengths[y]}, but another's is ${usual}`;
  reading.doubt(table.offsetAt(Math.min(lengths[y], usual), y), reason);
}
