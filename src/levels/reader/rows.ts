/** Reads plain rows, by a layout that was stated or guessed. Nothing here guesses. */
import type { DescError } from '../../support/errors.js';
import type { Legend } from './dialects.js';
import type { Lines } from './line-index.js';
import type { Range } from './options.js';
import { BLANK, Table } from './table.js';

/** Is given each square of a line in turn, and where in the line it starts. */
type AddSquare = (symbol: string, offset: number) => void;
export type Split = (line: string, add: AddSquare) => void;

/** A number as a spreadsheet or NumPy writes it: 1., 1.0 or 2.550e+02. */
const FLOAT = /^-?\d+(?=[.e])(?:\.\d*)?(?:e[+-]?\d+)?$/i;

/** Where the grid is in a text of plain rows: the options `lines`, `columns` and `separator`. */
export interface Layout {
  readonly lines: Range;
  /** Without them, all of each row. */
  readonly columns: Range | undefined;
  /** Or a way to split that no separator names: see `statableIndent` in guess/margin.ts. */
  readonly separator: string | Split;
}

/** The squares of the layout. Short rows are filled out where the separator says so. */
export function readRows(text: Lines, layout: Layout, legend: Legend): Table {
  const [split, fillsOut] = splitOf(text, layout, legend);
  const table = splitRows(text, layout.lines, split, layout.columns);
  return fillsOut ? table.filledOut() : table;
}

/** How a separator splits these lines, and whether it fills short rows out. */
export function splitOf(
  text: Lines,
  { lines, separator }: Omit<Layout, 'columns'>,
  legend: Legend,
): [split: Split, fillsOut: boolean] {
  if (typeof separator !== 'string') return [separator, false];
  if (separator === '') return [asDrawn, true];
  if (separator !== ' ') return [byFields(separator, legend), false];
  const parity = onlyParity(text, lines);
  return parity === undefined ? [byRuns(legend), false] : [byEverySecond(parity), true];
}

export function splitRows(text: Lines, [top, bottom]: Range, split: Split, columns?: Range): Table {
  const [left, right] = columns ?? [1, Infinity];
  const table = new Table(text.text);
  for (let number = top; number <= bottom; number++) {
    const start = text.start(number);
    let column = 0;
    split(text.at(number), (symbol, offset) => {
      if (++column >= left && column <= right) table.add(symbol, start + offset);
    });
    table.endRow(text.end(number));
  }
  return table;
}

/** Where every second column is all spaces, the parity of the others, counted from 0. */
export function onlyParity(text: Lines, [top, bottom]: Range): number | undefined {
  const isUsed = [false, false];
  for (let number = top; number <= bottom; number++) {
    let column = 0;
    asDrawn(text.at(number), (symbol) => {
      if (symbol !== BLANK) isUsed[column % 2] = true;
      column++;
    });
    if (isUsed[0] && isUsed[1]) return undefined;
  }
  return isUsed[1] ? 1 : 0;
}

/** The refusal of a row that ends before the columns do or, with none, differs from the first. */
export function findShortRow(table: Table, columns?: Range): DescError | undefined {
  const width = columns ? columns[1] - columns[0] + 1 : Math.max(1, table.lengthOf(0));
  const y = findUneven(table, 0, table.height, width);
  if (y === undefined) return undefined;
  if (!columns && y > 0) return unevenRow(table, y, width);
  const reason = `this row ends before square ${columns?.[1] ?? 1}`;
  return table.errorAt(Infinity, y, reason, 'Change the option lines or columns');
}

/** The first of these rows that is not `width` long. */
export function findUneven(table: Table, top: number, height: number, width: number) {
  for (let y = top; y < top + height; y++) if (table.lengthOf(y) !== width) return y;
  return undefined;
}

/** `whose` names what has the right width. */
export function unevenRow(table: Table, y: number, width: number, whose = "the first's is") {
  const length = table.lengthOf(y);
  const how = length < width ? 'shorter' : 'longer';
  const reason = `this row is ${how} than expected: its length is ${length}, but ${whose} ${width}`;
  return table.errorAt(Math.min(length, width), y, reason, 'Make all rows the same length');
}

/** `# S` is three squares. */
export function byCharacter(line: string, add: AddSquare): void {
  for (let at = 0; at < line.length; at++) {
    const isPair = (line.codePointAt(at) as number) > 0xffff;
    add(isPair ? line.slice(at, at + 2) : line[at], at);
    if (isPair) at++;
  }
}

/** The same, but tabs that lead to nothing are no squares. */
function asDrawn(line: string, add: AddSquare): void {
  const end = line.trimEnd().length;
  const tab = line.indexOf('\t', end);
  if (tab < 0) byCharacter(line, add);
  else if (end > 0) byCharacter(line.slice(0, tab), add);
  else if (!line.endsWith('\t')) byCharacter(line.replaceAll('\t', BLANK), add);
}

/** `  #.S ` is three squares. */
export function trimmed(line: string, add: AddSquare): void {
  const indent = line.search(/\S/);
  byCharacter(line.trim(), (symbol, offset) => add(symbol, indent + offset));
}

/** `#   S` is three squares, if they are in the columns of this parity, counted from 0. */
function byEverySecond(parity: number): Split {
  return (line, add) => {
    let column = 0;
    asDrawn(line, (symbol, offset) => column++ % 2 === parity && add(symbol, offset));
  };
}

/** `10   -1 " "` is three squares. */
export function byRuns(legend: Legend): Split {
  const field = legend.has('"') ? /\S+/g : /"[^"]*"(?!\S)|\S+/g;
  return (line, add) => {
    field.lastIndex = 0;
    for (let found = field.exec(line); found !== null; found = field.exec(line)) {
      addField(found[0], found.index, legend, add);
    }
  };
}

/** `10,,","` is three squares: as in RFC 4180, a separator inside quotes belongs to its field. */
function byFields(separator: string, legend: Legend): Split {
  const quoted = / *"[^"]*(?:""[^"]*){0,99}"/y;
  return (line, add) => {
    const hasQuotes = separator !== '"' && line.includes('"');
    for (let start = 0; start <= line.length; ) {
      quoted.lastIndex = start;
      const from = hasQuotes && quoted.test(line) ? quoted.lastIndex : start;
      const found = line.indexOf(separator, from);
      const end = found < 0 ? line.length : found;
      addField(line.slice(start, end), start, legend, add);
      start = end + separator.length;
    }
  };
}

function addField(field: string, offset: number, legend: Legend, add: AddSquare): void {
  if (field.length < 2) add(field.trim() || BLANK, offset);
  else add(symbolOf(field, legend), offset + Math.max(0, field.search(/[^\s"]/)));
}

/** A field without its padding and quotes. `1.0` is `1`, unless the legend tells them apart. */
export function symbolOf(field: string, legend: Legend): string {
  let text = legend.has(field) && field.length === 1 ? field : field.trim();
  const isQuoted = text[0] === '"' || (text[0] === "'" && !legend.has(text));
  if (isQuoted && text.length > 1 && text.endsWith(text[0])) text = text.slice(1, -1).trim();
  if (text.length < 2) return text || BLANK;
  if (isQuoted) text = text.replaceAll('""', '"');
  if (legend.has(text)) return text;
  const number = FLOAT.test(text) ? `${Number(text)}` : text;
  return number.length === 1 || legend.has(number) ? number : text;
}
