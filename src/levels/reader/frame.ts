import type { Alphabet } from './alphabet.js';
import { BLANK, type Cells, type Frame } from './cells.js';
import { SPACES_MEND } from './split.js';

/** All the cells, less any lines around them that held nothing but indentation. */
function frameAll(cells: Cells): Frame {
  let top = 0;
  let bottom = cells.rowCount - 1;
  while (top < bottom && cells.lengthOf(top) === 0) top++;
  while (top < bottom && cells.lengthOf(bottom) === 0) bottom--;
  return { left: 0, top, width: cells.width, height: bottom - top + 1 };
}

/** Rows that spell their squares out, and so must all be of one length. */
export function frameRows(cells: Cells): Frame {
  const { top, height } = frameAll(cells);
  return cells.evenFrame(top, height);
}

/**
 * A spreadsheet's cells. Blank rows around them and a blank last column are no part of the grid,
 * unless other blanks show that a blank is how this file writes an empty square.
 */
export function frameSheet(cells: Cells, writesEmpty: boolean, underTitle: boolean): Frame {
  const filled = cells.filledFrame();
  const spareColumns = cells.evenFrame(filled.top, filled.height).width - filled.width;
  let spareRows = -filled.height;
  for (let y = 0; y < cells.rowCount; y++) if (cells.lengthOf(y) > 0) spareRows++;

  const isSolid = filled.left === 0 && cells.filledCount === filled.width * filled.height;
  // With both, each is the other's blank, unless the file has another way to write an empty square.
  const eachIsOtherBlank = spareColumns > 0 && spareRows > 0 && !writesEmpty;
  if (isSolid && spareColumns <= 1 && !eachIsOtherBlank) return filled;

  if (underTitle && filled.top > 0 && cells.lengthOf(0) > 0) {
    const fault = 'this blank row may be a gap under the title, or a row of empty squares';
    throw cells.refusalAt(0, 0, fault, 'Remove the row or the title');
  }
  return frameRows(cells);
}

/** A drawing in which spaces are squares. Short rows count as filled out to the longest. */
export function frameDrawing(cells: Cells, alphabet: Alphabet): Frame {
  const space = alphabet.inLegend(' ');
  const filled = cells.filledFrame();
  const hasMargin = (space ?? 'empty') === 'empty' && isWalledIn(cells, filled, alphabet);
  const frame = hasMargin ? filled : frameAll(cells);
  if (space === undefined) checkColumns(cells, frame);
  return frame;
}

function isWalledIn(
  cells: Cells,
  { left, top, width, height }: Frame,
  alphabet: Alphabet,
): boolean {
  let border = 0;
  let walls = 0;
  for (let y = 0; y < height; y++) {
    const step = y === 0 || y === height - 1 ? 1 : Math.max(1, width - 1);
    for (let x = 0; x < width; x += step) {
      border++;
      if (alphabet.isWall(cells.symbolAt(left + x, top + y))) walls++;
    }
  }
  return walls * 4 >= border * 3;
}

/** Refuses a drawing whose spaces might be separators. */
export function checkColumns(cells: Cells, { left, top, width }: Frame): void {
  const used = [false, false];
  cells.forEachFilled((_symbol, x) => {
    used[x % 2] = true;
  });
  if (width === 1 || (used[0] && used[1])) return;
  throw cells.refusalAt(
    cells.symbolAt(left, top) === BLANK ? left : left + 1,
    top,
    'every second column is all spaces, which may be squares or separators',
    'Write empty squares as ".", or say that " " is empty with the legend option',
  );
}

/** Refuses characters with spaces between them that are not in columns: a gap might be squares. */
export function checkAligned(cells: Cells, { top, width, height }: Frame): void {
  const column = (x: number, y: number): number => cells.offsetAt(x, y) - cells.offsetAt(0, y);
  for (let y = top + 1; y < top + height; y++) {
    for (let x = 1; x < width; x++) {
      if (column(x, y) === column(x, top)) continue;
      throw cells.refusalAt(
        x,
        y,
        'this cell is not under its column, so the spaces might be squares',
        SPACES_MEND,
      );
    }
  }
}
