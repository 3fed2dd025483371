/** Which part of a table is the grid? Each style of rows has its own answer. */
import type { Block } from './block.js';
import type { Legend, Meanings } from './dialects.js';
import { BLANK, type Box, SPACES_HINT, type Table } from './table.js';

/** The first and last column that is not blank in each row (-1 if none), and the box around them. */
interface Outline {
  readonly lefts: Int32Array;
  readonly rights: Int32Array;
  readonly box: Box;
}

/** All of the table, less any lines around it that held nothing but indentation. */
function wholeBox(table: Table): Box {
  let [top, bottom] = [0, table.height - 1];
  while (top < bottom && table.lengthOf(top) === 0) top++;
  while (top < bottom && table.lengthOf(bottom) === 0) bottom--;
  return { left: 0, top, width: table.width, height: bottom - top + 1 };
}

function outlineOf(table: Table): Outline {
  const lefts = new Int32Array(table.height).fill(-1);
  const rights = lefts.slice();
  let [left, right, top, bottom] = [table.width, -1, -1, -1];
  for (let y = 0; y < table.height; y++) {
    for (let x = 0; x < table.lengthOf(y); x++) {
      if (table.symbolAt(x, y) === BLANK) continue;
      if (lefts[y] < 0) lefts[y] = x;
      rights[y] = x;
    }
    if (lefts[y] < 0) continue;
    if (top < 0) top = y;
    [left, right, bottom] = [Math.min(left, lefts[y]), Math.max(right, rights[y]), y];
  }
  return { lefts, rights, box: { left, top, width: right - left + 1, height: bottom - top + 1 } };
}

/** Rows that write every square out, and so must all be as long as the first. */
export function cropEven(table: Table, { top, height }: Box = wholeBox(table)): Box {
  const width = table.lengthOf(top);
  for (let y = top; y < top + height; y++) {
    const length = table.lengthOf(y);
    if (length === 0) throw emptyLine(table, y);
    if (length === width) continue;
    const fault = `this row's length is ${length}, but the first's is ${width}`;
    throw table.errorAt(Math.min(length, width), y, fault, 'Make all rows the same length');
  }
  return { left: 0, top, width, height };
}

function emptyLine(table: Table, y: number): Error {
  const hint = 'Remove the empty row, or all but one grid';
  return table.errorAt(0, y, 'found an empty line between rows', hint);
}

/**
 * A spreadsheet. Blank rows around it and a blank last column are no part of the grid, unless other
 * blanks show that a blank is how this file writes an empty square.
 */
export function cropSheet(table: Table, block: Block, writesEmpty: boolean): Box {
  const { box } = outlineOf(table);
  const bottom = box.top + box.height - 1;
  const isSolid = box.left === 0 && table.filled === box.width * box.height;
  // Tiled, the map editor, puts a separator after every row but the last.
  const isTiled = isSolid && box.height > 1 && table.lengthOf(bottom) === box.width;
  const even = cropEven(table, isTiled ? { ...box, height: box.height - 1 } : box);
  const spareColumns = even.width - box.width;
  const hasSpareRows = wholeBox(table).height > box.height;
  // A file with both blank rows and a blank column probably means its blanks as empty squares. So
  // it keeps them, unless it writes empty squares as digits or dots.
  if (isSolid && spareColumns <= 1 && (spareColumns === 0 || !hasSpareRows || writesEmpty))
    return box;

  const checkGap = (y: number, side: string): void => {
    if (table.lengthOf(y) === 0 || (y >= box.top && y <= bottom)) return;
    const fault = `this blank row may be a gap ${side} the title, or a row of empty squares`;
    throw table.errorAt(0, y, fault, 'Remove the row or the title');
  };
  if (block.hasTitleAbove) checkGap(0, 'under');
  if (block.hasTitleBelow) checkGap(table.height - 1, 'over');
  return cropEven(table);
}

/** A drawing: spaces are squares, and short rows count as filled out. Walled in, it has no margin. */
export function cropDrawing(table: Table, meanings: Meanings, legend: Legend): Box {
  if (meanings.get(BLANK) !== 'empty') return wholeBox(table);
  const outline = outlineOf(table);
  const { top, height } = outline.box;
  const isShort = (_: number, y: number): boolean => table.lengthOf(top + y) < table.width;
  if (outline.lefts.subarray(top, top + height).some(isShort))
    checkOuterWall(table, outline, meanings);
  const box = isWalledIn(table, outline.box, meanings) ? outline.box : wholeBox(table);
  if (!legend.has(' ')) checkColumns(table, box);
  return box;
}

/** Whether three quarters of the box's border is wall. An empty line is no part of a wide box. */
function isWalledIn(table: Table, { left, top, width, height }: Box, meanings: Meanings): boolean {
  let [border, walls] = [0, 0];
  for (let y = top; y < top + height; y++) {
    if (width > 2 && table.lengthOf(y) === 0) continue;
    const step = y === top || y === top + height - 1 ? 1 : Math.max(1, width - 1);
    for (let x = left; x < left + width; x += step, border++) {
      if (meanings.get(table.symbolAt(x, y)) === 'wall') walls++;
    }
  }
  return walls * 4 >= border * 3;
}

/**
 * Refuses the slips that would add open squares outside the walls when short rows are filled out.
 *
 *     ####            ####          ####
 *         #  #        #   #
 *         ####        ####          ####
 *     an indent       a long row    an empty line
 */
function checkOuterWall(table: Table, { lefts, rights, box }: Outline, meanings: Meanings): void {
  const { top, height } = box;
  const [left, right] = [median(lefts, Math.floor), median(rights, Math.ceil)];
  if (height < 3 || right - left < 2) return;
  const shift = left - lefts[top];
  const isShifted = shift > 1 && Math.abs(right - rights[top] - shift) < 2;
  if (isShifted && lefts.filter((x) => x === left).length * 4 >= (height - 1) * 3) {
    throw table.errorAt(0, top + 1, 'rows after the first are indented', 'Indent all rows alike');
  }
  if (!isWalledIn(table, { left, top, width: right - left + 1, height }, meanings)) return;

  // A start or a finish may stand outside. So may a wing of the maze, which takes three rows.
  const isMarker = (symbol: number): boolean =>
    /start|front|finish/.test(`${meanings.get(symbol)}`);
  const isOutside = (x: number, y: number): boolean =>
    x >= 0 && (x < left || x > right) && !isMarker(table.symbolAt(x, y));
  const sticksOut = (y: number): boolean => isOutside(lefts[y], y) || isOutside(rights[y], y);
  const hasWing = lefts.some((_, y) => sticksOut(y) && sticksOut(y + 1) && sticksOut(y + 2));
  for (let y = top; y < top + height; y++) {
    if (lefts[y] < 0 && table.lengthOf(y) <= right) throw emptyLine(table, y);
    if (hasWing || !sticksOut(y)) continue;
    const x = rights[y] > right ? right + 1 : lefts[y];
    const fault = 'this row is longer than the outer wall allows, or has another indent';
    throw table.errorAt(x, y, fault, 'Give it the length of the others');
  }
}

/** `round` settles a tie, so that it can go to the outer column. */
function median(columns: Int32Array, round: (index: number) => number): number {
  const sorted = columns.filter((x) => x >= 0).sort();
  return sorted[round((sorted.length - 1) / 2)];
}

/** Refuses a drawing whose spaces might be separators. */
export function checkColumns(table: Table, { left, top, width }: Box): void {
  const used = [false, false];
  for (let y = 0; y < table.height; y++) {
    for (let x = 0; x < table.lengthOf(y); x++) used[x % 2] ||= table.symbolAt(x, y) !== BLANK;
  }
  if (width === 1 || (used[0] && used[1])) return;
  const fault = 'every second column is all spaces, which may be squares or separators';
  const hint = `${SPACES_HINT}. If not, write empty squares as "."`;
  throw table.errorAt(table.symbolAt(left, top) === BLANK ? left : left + 1, top, fault, hint);
}

/** Refuses characters with spaces between them that are not in columns: a gap might be squares. */
export function checkAligned(table: Table, { top, width, height }: Box): void {
  const column = (x: number, y: number): number => table.offsetAt(x, y) - table.offsetAt(0, y);
  for (let y = top + 1; y < top + height; y++) {
    for (let x = 1; x < width; x++) {
      if (column(x, y) === column(x, top)) continue;
      const fault = 'this square is not under its column';
      throw table.errorAt(x, y, fault, `Line it up. ${SPACES_HINT}`);
    }
  }
}
