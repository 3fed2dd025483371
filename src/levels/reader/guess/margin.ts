/**
 * Guesses which blanks around the rows are a margin, and so narrows `lines` and `columns`.
 * `firstLook` splits the rows with their margin still on. `guessBox` then finds the grid in them.
 */
import { checkArea, MAX_SQUARES } from '../../../board/padded-grid.js';
import type { Meanings } from '../dialects.js';
import type { Lines } from '../line-index.js';
import type { Range, Stated } from '../options.js';
import { byRuns, onlyParity, type Split, splitOf, splitRows, trimmed } from '../rows.js';
import { BLANK, type Table } from '../table.js';
import { findCue, type Key } from './dialect.js';
import type { Block } from './lines.js';
import { isBlank } from './sample.js';
import type { SeparatorGuess, Style } from './separator.js';

/** A part of a table. */
export interface Box {
  readonly left: number;
  readonly top: number;
  readonly width: number;
  readonly height: number;
}

export interface Look {
  readonly text: Lines;
  readonly stated: Stated;
  readonly style: Style;
  readonly separator: string | Split;
  /** The lines of the table: the block, less any at its ends that hold nothing but an indent. */
  readonly lines: Range;
  /** How many squares stand before the table's first column, as the option `columns` counts. */
  readonly indent: number;
  readonly table: Table;
  /** The first and last column that is not blank in each row (-1 if none), and the box of them. */
  readonly outline: { lefts: Int32Array; rights: Int32Array; box: Box };
}

export function firstLook(text: Lines, block: Block, guess: SeparatorGuess, stated: Stated): Look {
  const { style } = guess;
  const { legend, columns } = stated;
  const lines =
    stated.lines ?? text.trim([block.top, block.bottom], (line) => isIndent(line, guess));
  let separator: string | Split = guess.separator;
  // The squares to leave out of each row: an index, or the tabs before a drawing.
  let skipped = block.index ?? 0;
  if (style === 'drawn' && separator === '') skipped ||= sharedTabs(text, lines).length;

  // Packed and spaced rows ignore the spaces around them, for which the options must allow.
  const loose = style === 'packed' ? trimmed : style === 'spaced' && byRuns(legend);
  const spaces = loose ? statableIndent(text, lines, style) : 0;
  if (loose && spaces === undefined) separator = loose;

  const split = loose && !columns ? loose : splitOf(text, { lines, separator }, legend)[0];
  const kept = columns ?? [skipped + 1, Infinity];
  const look = { text, stated, style, separator, lines, indent: (spaces ?? 0) + skipped };
  checkRoom(look, split, kept);
  const table = splitRows(text, lines, split, kept);
  return { ...look, table, outline: outlineOf(table) };
}

function outlineOf(table: Table): Look['outline'] {
  const lefts = new Int32Array(table.height).fill(-1);
  const rights = lefts.slice();
  let [left, right, top, bottom] = [table.width, -1, -1, -1];
  for (let y = 0; y < table.height; y++) {
    let [first, last] = [0, table.lengthOf(y) - 1];
    while (last >= 0 && table.symbolAt(last, y) === BLANK) last--;
    if (last < 0) continue;
    while (table.symbolAt(first, y) === BLANK) first++;
    [lefts[y], rights[y]] = [first, last];
    if (top < 0) top = y;
    [left, right, bottom] = [Math.min(left, first), Math.max(right, last), y];
  }
  return { lefts, rights, box: { left, top, width: right - left + 1, height: bottom - top + 1 } };
}

function isIndent(line: string, { style, separator }: SeparatorGuess): boolean {
  if (style === 'drawn') return /^(?:[\t ]*\t)?$/.test(line);
  return line.trim() === '' && !(style === 'sheet' && line.includes(separator));
}

/**
 * The indent in squares, if '' or ' ' with `columns` gives just the squares of these rows. They
 * cannot where the rows are indented unevenly, or where ' ' would find squares in wide gaps:
 *
 *       S.#          0   1   0
 *     .$F            1   0   0
 */
function statableIndent(text: Lines, lines: Range, style: Style): number | undefined {
  if (style === 'spaced' && onlyParity(text, lines) === undefined) return 0;
  const indent = Math.max(0, firstRow(text, lines).search(/\S/));
  for (let number = lines[0]; number <= lines[1]; number++) {
    const start = text.at(number).search(/\S/);
    if (start >= 0 && start !== indent) return undefined;
  }
  if (style === 'packed') return indent;
  return /\S {2,}\S|" "/.test(text.textOf(lines)) ? undefined : indent >> 1;
}

/** Refuses a huge text before it is all split: its middle row shows how wide it is at least. */
function checkRoom(look: Omit<Look, 'table' | 'outline'>, split: Split, kept: Range) {
  const { text, lines, style, stated } = look;
  if (text.textOf(lines).length <= MAX_SQUARES) return;
  const [top, bottom] = text.trim(lines, (line) => isBlank(line, stated.legend));
  const middle = (top + bottom) >> 1;
  const row = splitRows(text, [middle, middle], split, kept);
  // A drawing may lose all its outer blanks, but a sheet only its last.
  const width = Math.max(outlineOf(row).box.width, style === 'sheet' ? row.width - 1 : 0);
  checkArea(width, bottom - top + 1);
}

function firstRow(text: Lines, lines: Range): string {
  return text.at(text.trim(lines, (line) => line.trim() === '')[0]);
}

/** The tabs that every row begins with. Any other tab stays in its row, and is refused there. */
function sharedTabs(text: Lines, lines: Range): string {
  const tabs = /^[\t ]{0,999}\t/.exec(firstRow(text, lines))?.[0] ?? '';
  return new RegExp(`^(?!${tabs}|[\t ]*$)`, 'm').test(text.textOf(lines)) ? '' : tabs;
}

/** The part of the table that is the grid. */
export function guessBox(look: Look, key: Key): Box {
  const { style, table, text, lines } = look;
  const { box, lefts } = look.outline;
  // A drawing that is walled in has no use for the spaces around it: `  ####  `.
  const hasMargin =
    table.filled > 0 &&
    key.meanings.get(BLANK) === 'empty' &&
    (style === 'drawn'
      ? isWalledIn(table, box, key.meanings)
      : style === 'sheet' && isSolid(look, box, key));
  if (hasMargin) return box;
  let width = 0;
  for (let y = 0; y < table.height; y++) {
    // On a blank line, only the spaces after the last tab count toward the drawing's width.
    const blank = style === 'drawn' && lefts[y] < 0 ? text.at(lines[0] + y) : undefined;
    const most = blank ? blank.length - blank.lastIndexOf('\t') - 1 : Infinity;
    width = Math.max(width, Math.min(most, table.lengthOf(y)));
  }
  return { left: 0, top: 0, width, height: table.height };
}

/** Whether three quarters of the box's border is wall. An empty line is no part of a wide box. */
export function isWalledIn(table: Table, box: Box, meanings: Meanings): boolean {
  const { left, top, width, height } = box;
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
 * A spreadsheet's blank outer rows and blank last column are a margin, as in `0,1,`, unless other
 * blanks show that a blank is how this file writes an empty square, as in `#,,S`.
 */
function isSolid({ table, text, lines, stated }: Look, box: Box, { dialect }: Key): boolean {
  const spareColumns = table.lengthOf(box.top) - box.width;
  if (box.left > 0 || table.filled < box.width * box.height || spareColumns > 1) return false;
  if (spareColumns === 0 || table.height === box.height) return true;
  // With both a blank row and a blank column, `#,S,` over `,,` probably means them as squares.
  const rows = text.textOf(lines);
  return /\d/.test(rows) || findCue(rows, dialect, stated.legend) >= 0;
}
