/** Refuses rows whose shape is more likely a slip of the hand than meant. No option mends a row. */
import type { DescError } from '../../../support/errors.js';
import type { Meanings } from '../dialects.js';
import { findUneven, unevenRow } from '../rows.js';
import { BLANK } from '../table.js';
import { type Box, isWalledIn, type Look } from './margin.js';

type Slip = DescError | undefined;

export function findSlip(look: Look, box: Box, meanings: Meanings): Slip {
  const { table, style, stated } = look;
  if (table.filled > 0)
    return style === 'drawn' ? findBreach(look, meanings) : findOddRow(look, box);
  const isMeant = stated.lines ?? stated.columns;
  return isMeant ? undefined : table.errorAt(0, 0, 'found only blanks', 'Write "." for empty');
}

/** An empty line may part two grids, unless the lines are stated. */
function emptyLine({ table, stated }: Look, y: number): Slip {
  const hint = 'Remove the empty row or, if there are two grids, pick one with the option lines';
  return stated.lines ? undefined : table.errorAt(0, y, 'found an empty line between rows', hint);
}

/** Rows that write every square out must be even: `...` over `..` has lost one. */
function findOddRow(look: Look, box: Box): Slip {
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
function findBreach(look: Look, meanings: Meanings): Slip {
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
    const x = rights[y] > right ? right + 1 : lefts[y];
    return table.errorAt(
      x,
      y,
      reason,
      'Line it up or, to keep it so, use the options lines and separator',
    );
  }
  return undefined;
}

/** Whether both ends of the first row are well to the left of most others'. */
function isIndented({ lefts, rights, box }: Look['outline'], left: number, right: number): boolean {
  const shift = left - lefts[box.top];
  const isShifted = shift > 1 && Math.abs(right - rights[box.top] - shift) < 2;
  return isShifted && lefts.filter((x) => x === left).length * 4 >= (box.height - 1) * 3;
}

/** `round` settles a tie, so that it can go to the outer column. */
function median(columns: Int32Array, round: (index: number) => number): number {
  const sorted = columns.filter((x) => x >= 0).sort();
  return sorted[round((sorted.length - 1) / 2)];
}
