/** Reads plain rows, by a layout that was stated or guessed. Nothing here guesses. */
import type { DescError } from '../../support/errors.js';
import type { Legend } from './dialects.js';
import type { Lines } from './line-index.js';
import type { Range } from './options.js';
import { asDrawn, byEverySecond, byFields, byRuns, type Split } from './split.js';
import { BLANK, Table } from './table.js';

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
