/**
 * Refuses a layout that may be wrong, and rows whose shape is more likely a slip than meant.
 * A hint gives an option's values only if they settle the fault, and keep all of the grid.
 */
import type { DescError } from '../../../support/errors.js';
import type { Meanings } from '../dialects.js';
import type { Lines } from '../line-index.js';
import { SPACES_HINT } from '../messages.js';
import { findUneven, type Layout, onlyParity, unevenRow } from '../rows.js';
import { BLANK, type Table } from '../table.js';
import type { Block } from './lines.js';
import { type Box, isWalledIn, type Look } from './margin.js';

type Doubt = DescError | undefined;

/** How to leave the other lines out. It has no values if one may be a row: `0 1` under `0 1 0`. */
export function gridAlone(text: Lines, layout: Layout, meanings: Meanings, index = 0) {
  const { lines, columns, separator } = layout;
  const squares = new Set(`${text.textOf(lines).slice(0, 9999)}${[...meanings.keys()]}█*%X0`);
  const mayBeRow = (line: string): boolean => {
    const marks = [...line.slice(0, 999).replace(/[\s,;"]/g, '')];
    return marks.filter((mark) => squares.has(mark)).length * 2 > marks.length;
  };
  // The header `,0,1,2` shows by its gap over the index that it is no row.
  const top = index && /^\W/.test(text.at(lines[0] - 1)) ? lines[0] - 1 : lines[0];
  let isSafe = !text.areCut(lines);
  for (let number = 1; isSafe && number <= text.count; number++) {
    isSafe = (number >= top && number <= lines[1]) || !mayBeRow(text.at(number));
  }
  const values = [`lines: [${lines.join(', ')}]`];
  if (index && columns) values.push(`columns: [${columns.join(', ')}]`);
  if (index && separator === '') values.push('separator: ""');
  const names = index ? 'lines and columns' : 'lines';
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

/** Spaces that may be squares, or may stand between them. */
export function doubtSpaces({ table, text, lines, style, stated }: Look, box: Box): Doubt {
  if (stated.separator !== undefined || stated.legend.has(' ')) return undefined;
  const either = `${SPACES_HINT}. If they stand between squares, use separator: " "`;
  if (style === 'drawn') return findBlankColumns(table, box, either);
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

export function findSlip(look: Look, box: Box, meanings: Meanings): Doubt {
  const { table, style, stated } = look;
  if (table.filled > 0)
    return style === 'drawn' ? findBreach(look, meanings) : findOddRow(look, box);
  const isMeant = stated.lines ?? stated.columns;
  return isMeant ? undefined : table.errorAt(0, 0, 'found only blanks', 'Write "." for empty');
}

/** An empty line may part two grids, unless the lines are stated. */
function emptyLine({ table, stated }: Look, y: number): Doubt {
  const hint = 'Remove the empty row or, if there are two grids, pick one with the option lines';
  return stated.lines ? undefined : table.errorAt(0, y, 'found an empty line between rows', hint);
}

/** Rows that write every square out must be even: `...` over `..` has lost one. */
function findOddRow(look: Look, box: Box): Doubt {
  const { table, stated } = look;
  const { top, height } = box;
  const width = table.lengthOf(top);
  const y = findUneven(table, top, height, width);
  if (y === undefined) return undefined;
  const length = table.lengthOf(y);
  // Tiled, the map editor, puts a separator after every row but the last.
  if (y === top + height - 1 && length === box.width && length < width) return undefined;
  const isEmpty = length <= 1 && table.symbolAt(0, y) === BLANK;
  const parting = isEmpty ? emptyLine(look, y) : undefined;
  return parting || stated.columns ? parting : unevenRow(table, y, width);
}

/**
 * The slips that would add open squares outside the walls when short rows are filled out.
 *
 *     ####            ####          ####
 *         #  #        #   #
 *         ####        ####          ####
 *     an indent       a long row    an empty line
 */
function findBreach(look: Look, meanings: Meanings): Doubt {
  const { table, outline, stated } = look;
  const { lefts, rights, box } = outline;
  const { top, height } = box;
  const isRagged = findUneven(table, top, height, table.width) !== undefined;
  if (!isRagged || height < 3 || meanings.get(BLANK) !== 'empty') return undefined;
  const [left, right] = [median(lefts, Math.floor), median(rights, Math.ceil)];
  if (right - left < 2) return undefined;
  if (!stated.columns && isIndented(outline, left, right)) {
    return table.errorAt(0, top + 1, 'rows after the first are indented', 'Indent all rows alike');
  }
  if (!isWalledIn(table, { left, top, width: right - left + 1, height }, meanings))
    return undefined;

  // A start or a finish may stand outside the walls. And where three rows together stick out, they
  // are a side room: its top wall, its inside and its bottom wall.
  const isMarker = (symbol: string): boolean =>
    /start|front|finish/.test(`${meanings.get(symbol)}`);
  const isOutside = (x: number, y: number): boolean =>
    x >= 0 && (x < left || x > right) && !isMarker(table.symbolAt(x, y));
  const sticksOut = (y: number): boolean => isOutside(lefts[y], y) || isOutside(rights[y], y);
  const hasSideRoom = lefts.some((_, y) => sticksOut(y) && sticksOut(y + 1) && sticksOut(y + 2));
  for (let y = top; y < top + height; y++) {
    const parting = lefts[y] < 0 && table.lengthOf(y) <= right && emptyLine(look, y);
    if (parting) return parting;
    if (stated.columns || hasSideRoom || !sticksOut(y)) continue;
    const reason = 'this row has another length or indent than the outer wall';
    const hint = 'Line it up or, to keep it so, use the options lines and separator';
    return table.errorAt(rights[y] > right ? right + 1 : lefts[y], y, reason, hint);
  }
  return undefined;
}

/** Whether both ends of the first row are well to the left of most others'. */
function isIndented({ lefts, rights, box }: Look['outline'], left: number, right: number): boolean {
  const shift = left - lefts[box.top];
  const isShifted = shift > 1 && Math.abs(right - rights[box.top] - shift) < 2;
  return isShifted && lefts.filter((x) => x === left).length * 4 >= (box.height - 1) * 3;
}

/** The middle column. Of two middle ones, `round` picks the left or the right. */
function median(columns: Int32Array, round: (index: number) => number): number {
  const sorted = columns.filter((x) => x >= 0).sort();
  return sorted[round((sorted.length - 1) / 2)];
}
