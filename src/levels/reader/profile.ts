/** What the rows of the core have in common: a separator, a width and some symbols. */
import { MAX_JUDGED, samplesOf } from './core.js';
import type { Legend } from './dialects.js';
import type { Range } from './options.js';
import type { Reading } from './reading.js';
import { columnsInUse, type Split, splitAtSpaces, splitFor } from './split.js';
import { symbolOf } from './table.js';

function cellsOf(line: string, split: Split): string[] {
  const cells: string[] = [];
  split(line, (symbol) => cells.push(symbol === '\t' ? ' ' : symbol));
  // A line that was cut short may end in half a symbol.
  return line.length < MAX_JUDGED ? cells : cells.slice(0, -1);
}

const isMost = <T>(items: T[], test: (item: T) => boolean): boolean =>
  items.filter(test).length > items.length / 2;
const isEmptySymbol = (symbol: string, legend: Legend): boolean =>
  legend.has(symbol) ? legend.get(symbol) === 'empty' : /^[._0O]$/i.test(symbol);

/** A tab, `;`, `,` or `|` if the lines have it. Else spaces, if they part single squares. */
export function guessSeparator(reading: Reading, core: Range): string {
  const { legend } = reading.stated;
  const lines = samplesOf(reading, core);
  const declared = /^"?sep=(\S|\t)/.exec(reading.text);
  if (declared) return declared[1];
  const isSingle = (cell: string): boolean => [...cell].length === 1 || legend.has(cell);
  // `57` and `wall` may be one square each. `000` and `11` are rather part of a drawing.
  const isSquare = (cell: string): boolean =>
    isSingle(cell) ||
    (/^-?[1-9]\d{0,3}$|^-?\d+(?:\.|e[-+])[-+e\d]*$|^[a-z]+\d*$/i.test(cell) &&
      ![...cell].every((character) => legend.has(character)));

  for (const separator of ['\t', ';', ',', '|'].filter((each) => !legend.has(each))) {
    const rows = lines.map((line) => cellsOf(line, splitFor(reading, separator, core)));
    const cells = rows.flat().filter((cell) => cell !== ' ');
    // A tab may be an indent, and a `|` may be a wall.
    const isIndent = !lines.some((line) => line.trim().includes('\t')) && !cells.every(isSingle);
    const isWall = rows.some((row) => row.length < 2 || !row.every(isSquare) || row[0] === ' ');
    if ((separator === '\t' && isIndent) || (separator === '|' && isWall)) continue;
    const isField = (cell: string): boolean => isSingle(cell) || /[\p{L}\d]/u.test(cell);
    if (isMost(rows, (row) => row.length > 1) && isMost(cells, isField)) return separator;
  }

  const rows = lines.map((line) => cellsOf(line, splitAtSpaces));
  const cells = rows.flat();
  if (cells.length === 0 || !cells.every(isSquare)) return '';
  if (rows.every((row) => row.length === 1)) {
    const isLong = (line: string) => /^".*"$|\.0+$|\de[-+]/.test(line) || legend.has(line);
    return lines.some((line) => [...line.trim()].length > 1 && isLong(line.trim())) ? ' ' : '';
  }
  const isEven = isMost(rows, (row) => row.length === rows[rows.length >> 1].length);
  if (cells.some((cell) => [...cell].length > 1)) {
    return isEven && rows.every((row) => row.length > 1) ? ' ' : '';
  }
  const shapes = new Set(lines.map((line) => line.trim().replace(/\S/gu, '#')));
  const isSpelled = isEven && cells.filter((cell) => isEmptySymbol(cell, legend)).length > 1;
  const isAligned = shapes.size === 1 || columnsInUse(reading, core).step > 1;
  return (isSpelled || isAligned || cells.includes(' ')) && !legend.has(' ') ? ' ' : '';
}

export class Profile {
  /** The usual number of squares from a row's first that is not blank to its last. */
  readonly width: number;
  /** Whether blanks are squares and no wall closes the grid, so a row might look like anything. */
  readonly isOpen: boolean;
  /** How many of the core's rows have each symbol. */
  readonly rowsWith = new Map<string, number>();
  readonly split: Split;

  constructor(
    readonly reading: Reading,
    readonly core: Range,
    readonly separator: string,
  ) {
    this.split = splitFor(reading, separator, core);
    const rows = samplesOf(reading, core).map((line) => this.cellsIn(line));
    for (const symbol of rows.flatMap((row) => [...new Set(row)])) {
      this.rowsWith.set(symbol, (this.rowsWith.get(symbol) ?? 0) + 1);
    }
    this.width = mode(rows.map((row) => row.length));
    const widest = Math.max(...rows.map((row) => row.length));
    const isWide = (row: string[]): boolean => widest > 2 && row.length === widest;
    const isSolid = (y: number) => isWide(rows[y]) && filled(rows[y]).length >= 0.75 * widest;
    const isClosed = rows.length > 2 && isMost(rows, isWide) && [0, rows.length - 1].every(isSolid);
    const hasEmpty = this.has((symbol) => isEmptySymbol(symbol, reading.stated.legend));
    this.isOpen = !isClosed && (!hasEmpty || this.rowsWith.has(' '));
  }

  /** The line's symbols, from the first that is not blank to the last. */
  cellsIn(line: string): string[] {
    const split = this.separator === ' ' && /\S\S/u.test(line) ? splitAtSpaces : this.split;
    const cells = cellsOf(line, split).map((cell) => symbolOf(cell, this.reading.stated.legend));
    const isFilled = cells.map((cell) => cell !== ' ');
    return cells.slice(Math.max(0, isFilled.indexOf(true)), isFilled.lastIndexOf(true) + 1);
  }

  has(test: (symbol: string) => boolean): boolean {
    return [...this.rowsWith.keys()].some(test);
  }

  /** The share of these symbols, from line `n`, that the legend or some other row has too. */
  shareKnown(cells: string[], n: number): number {
    const [first, last] = this.core;
    const own = first < last && n >= first && n <= last ? 1 : 0;
    const isKnown = (symbol: string): boolean =>
      this.reading.stated.legend.has(symbol) || (this.rowsWith.get(symbol) ?? 0) > own;
    return filled(cells).filter(isKnown).length / filled(cells).length;
  }
}

export const filled = (cells: string[]): string[] => cells.filter((cell) => cell !== ' ');

/** The commonest number. A tie goes to the first. */
export function mode(numbers: Iterable<number>): number {
  const counts = new Map<number, number>();
  for (const number of numbers) counts.set(number, (counts.get(number) ?? 0) + 1);
  return [...counts].reduce((best, entry) => (entry[1] > best[1] ? entry : best))[0];
}
