/**
 * Refuses a layout that may be wrong. A hint gives an option's values only if they settle the
 * fault, and keep all of the grid.
 */
import type { DescError } from '../../../support/errors.js';
import type { Meanings } from '../dialects.js';
import type { Lines } from '../line-index.js';
import { option, SPACES_HINT } from '../messages.js';
import { type Layout, onlyParity } from '../rows.js';
import { BLANK, type Table } from '../table.js';
import type { Block } from './lines.js';
import { type Box, firstRow, type Look, tabsBefore } from './margin.js';

type Doubt = DescError | undefined;

const SEPARATOR_HINT = `${SPACES_HINT}. If they stand between squares, use separator: " "`;

/** How to leave the other lines out. It has no values if one may be a row: `0 1` under `0 1 0`. */
export function gridAlone(text: Lines, layout: Layout, meanings: Meanings, hasIndex = false) {
  const { lines, columns, separator } = layout;
  const inGrid = new Set(text.textOf(lines).slice(0, 9999));
  const mayBeRow = (line: string): boolean => {
    const marks = [...line.slice(0, 999).replace(/[\s,;"]/g, '')];
    return marks.filter((mark) => inGrid.has(mark) || meanings.has(mark)).length * 2 > marks.length;
  };
  // The header `,0,1,2` shows by its gap over the index that it is no row.
  const top = hasIndex && /^\W/.test(text.at(lines[0] - 1)) ? lines[0] - 1 : lines[0];
  let isSafe = !text.areCut(lines);
  for (let number = 1; isSafe && number <= text.count; number++) {
    isSafe = (number >= top && number <= lines[1]) || !mayBeRow(text.at(number));
  }
  const values = [option('lines', lines)];
  if (hasIndex && columns) values.push(option('columns', columns));
  if (hasIndex && separator === '') values.push('separator: ""');
  const names = hasIndex ? 'lines and columns' : 'lines';
  return `To read the grid alone, use the option ${isSafe ? values.join(' and ') : names}`;
}

/** `,,` between a title and `#,,S`. The grid's `box` has that row, and the outline does not. */
export function doubtGap({ text, lines, style, outline }: Look, block: Block, box: Box): Doubt {
  const [[top, bottom], filled] = [lines, outline.box];
  const isUnder = filled.top > 0 && block.titleAbove === top - 1;
  const isOver = top + filled.top + filled.height <= bottom && block.titleBelow === bottom + 1;
  if (style !== 'sheet' || box.height === filled.height || !(isUnder || isOver)) return undefined;
  const reason = `this blank row may be a gap ${isUnder ? 'under' : 'over'} the title, or empty squares`;
  return text.errorAt(isUnder ? top : bottom, reason, 'Say which with the option lines');
}

/** `4 5` over a grid of another size, or `2 2` over `0 1` and `1 0`, which may be either */
export function doubtSize(look: Look, block: Block, layout: Layout, meanings: Meanings): Doubt {
  const [{ text, stated }, { size, top }] = [look, block];
  const { lines, columns: [left, right] = [1, 0] } = layout;
  const [width, height] = [right - left + 1, lines[1] - lines[0] + 1];
  // Stated columns may cut the grid, which then has any width.
  const isWidth = (number = width): boolean => number === width || stated.columns !== undefined;
  const isSize = ([first, second]: readonly number[], rows: number): boolean =>
    (first === rows && isWidth(second)) || (isWidth(first) && (second ?? rows) === rows);
  if (size !== undefined) {
    if (isSize(size.numbers, height)) return undefined;
    const reason = `this is neither a row nor the size of the grid, which is ${width} wide and ${height} high, and may be coordinates`;
    return text.errorAt(size.line, reason, gridAlone(text, layout, meanings));
  }
  const pair = /^\W?([1-9])\W{1,4}([1-9])\W?$/.exec(text.at(top))?.slice(1).map(Number);
  if (stated.lines || !pair || width !== 2 || !isSize(pair, height - 1)) return undefined;
  const reason = "this may be the grid's size or its first row";
  return text.errorAt(lines[0], reason, 'Say which with the option lines');
}

/** A tab has no fixed width, so every row of a drawing must begin with the same tabs. */
export function doubtTabs({ text, lines, style, stated }: Look): Doubt {
  if (style !== 'drawn' || stated.columns || !text.textOf(lines).includes('\t')) return undefined;
  const tabs = tabsBefore(firstRow(text, lines));
  for (let number = lines[0]; number <= lines[1]; number++) {
    const line = text.at(number);
    if (tabsBefore(line) === tabs || line.trim() === '') continue;
    const hint = 'Indent all rows alike, and use spaces for squares';
    return text.errorAt(number, 'this row has other tabs than the first', hint);
  }
  return undefined;
}

/** Spaces that may be squares, or may stand between them. */
export function doubtSpaces({ table, text, lines, style, stated }: Look, box: Box): Doubt {
  if (stated.separator !== undefined || stated.legend.has(' ')) return undefined;
  if (style === 'drawn') return findBlankColumns(table, box, SEPARATOR_HINT);
  if (style !== 'spaced') return undefined;
  // In `1 1 1` over `1   1`, the gap may be a square. But numbers, words, emoji and fields in
  // quotes need not stand in columns, so these are doubted only where a square is missing.
  const isLoose = /[\d"]|\S\S/.test(text.textOf(lines));
  const column = (x: number, y: number): number => table.offsetAt(x, y) - table.offsetAt(0, y);
  for (let y = 1; y < table.height; y++) {
    const isEven = table.lengthOf(y) === table.lengthOf(0);
    if (isEven && isLoose) continue;
    if (!isEven && onlyParity(text, lines) === undefined) break;
    for (let x = 1; x < Math.min(table.lengthOf(y), table.lengthOf(0)); x++) {
      if (column(x, y) === column(x, 0)) continue;
      const hint = 'If a wide gap is an empty square, use the option separator: " "';
      return table.errorAt(x, y, 'this square is not under its column', hint);
    }
    if (!isEven) break;
  }
  return undefined;
}

/** In `# # #` over `S   F`, the spaces may be squares or separators. */
export function findBlankColumns(table: Table, box: Omit<Box, 'height'>, hint: string): Doubt {
  const { left, top, width } = box;
  const isUsed = [false, false];
  for (let y = 0; y < table.height; y++) {
    for (let x = 0; x < table.lengthOf(y); x++) isUsed[x % 2] ||= table.symbolAt(x, y) !== BLANK;
  }
  if (width === 1 || (isUsed[0] && isUsed[1])) return undefined;
  const reason = 'every second column is all spaces, which may be squares or the gaps between them';
  return table.errorAt(table.symbolAt(left, top) === BLANK ? left : left + 1, top, reason, hint);
}
