import { checkArea, MAX_SQUARES } from '../../board/padded-grid.js';
import { parseError, quote } from './decode.js';
import type { Legend } from './dialects.js';
import { isBlank, isComment, Line } from './line.js';
import { type Box, tooManySquares } from './table.js';

/** The lines that are rows of the grid, and what the lines around them said. */
export interface Block {
  readonly lines: readonly string[];
  /** Where the first line starts. */
  readonly offset: number;
  /** From a spreadsheet's `sep=` line. */
  readonly separator?: string | undefined;
  /** One or two numbers that must prove to be the grid's size, and where they stand. */
  readonly size?: { readonly numbers: readonly number[]; readonly offset: number } | undefined;
  /** Whether there is a title on the line just above, and on the line just below. */
  readonly hasTitleAbove?: boolean;
  readonly hasTitleBelow?: boolean;
  readonly isMovingAi?: boolean;
}

type Fail = (index: number, fault: string, hint: string, column?: number) => never;

const SEPARATOR_LINE = /^\s*"?sep=([,;\t])"?[,;\t ]*$/i;
const MOVING_AI_LINES = /^\s*type\s+(?:octile\s*\n|\S+\s*\n\s*(?:height|width))/i;
/** The most lines that may stand above and below the grid. Comments do not count. */
const MAX_TITLES = 1000;
/** How many lines further in show what a row looks like. */
const NEIGHBORS = 12;
const NUMBERS = 'these numbers are no row of the grid, and may be coordinates';
const NUMBERS_HINT = 'Remove the line, and mark a start or finish in the grid with S or F';
const LABELS_HINT = 'Save the squares alone, with no header or index';

/**
 * Stage 3: finds the rows, by peeling other lines off the top and then off the bottom.
 *
 *     Level 1      a title
 *     2 4          numbers, which must be the size
 *     #S.#         the block
 *     #.F#
 *     by nobody    a title
 */
export function findBlock(text: string, legend: Legend): Block {
  const { lines, offsetOf } = splitLines(text);
  const fail: Fail = (index, fault, hint, column = 0) => {
    throw parseError(text, offsetOf(index) + column, fault, hint);
  };
  const blank = (line: string): boolean => isBlank(line, legend);
  const numbers: number[] = [];
  let [top, bottom, sizeLine, titleAbove, titleBelow] = [0, lines.length, 0, NaN, NaN];
  let separator: string | undefined;

  // A blank line may be a row of empty squares, so it is dropped only if a title comes after it.
  let titleCount = 0;
  for (let index = 0; index < lines.length && titleCount < MAX_TITLES; index++) {
    if (blank(lines[index])) continue;
    if (isComment(lines[index], legend)) {
      [titleAbove, top] = [index, index + 1];
      continue;
    }
    if (MOVING_AI_LINES.test(`${lines[index]}\n${lines[index + 1]}`)) {
      const rows = movingAiRows(lines, index + 1, fail);
      return { lines: rows, offset: offsetOf(index + 4), isMovingAi: true };
    }
    const line = new Line(lines[index], lines.slice(index + 1, index + 1 + NEIGHBORS), legend);
    const labels = line.labels();
    if (labels === 'unclear')
      fail(index, 'found labels, so this is a table, not a grid', LABELS_HINT);
    const declared = SEPARATOR_LINE.exec(lines[index]);
    const found = labels ? undefined : line.numbers(numbers.length === 0);
    if (declared) separator = declared[1];
    else if (found) {
      if (numbers.length === 0) sizeLine = index;
      if (numbers.push(...found) > 2) fail(index, NUMBERS, NUMBERS_HINT);
    } else if (labels || line.isTitle(lines[index - 1])) titleAbove = index;
    else break;
    top = index + 1;
    titleCount++;
  }
  if (lines.every(blank)) fail(0, 'found no grid', 'Write a row such as ">@..$"');
  // Where every line was taken for a title, they are more likely rows of unknown characters.
  if (titleCount === MAX_TITLES || lines.every((line, index) => index < top || blank(line)))
    return { lines, offset: offsetOf(0) };

  for (let index = bottom - 1; index > top && titleCount < MAX_TITLES; index--) {
    if (blank(lines[index])) continue;
    if (isComment(lines[index], legend)) {
      bottom = titleBelow = index;
      continue;
    }
    const above = lines.slice(Math.max(top, index - NEIGHBORS), index).reverse();
    const line = new Line(lines[index], above, legend);
    if (above.every(blank)) break;
    if (line.numbers(false)) fail(index, NUMBERS, NUMBERS_HINT);
    if (!line.isProse()) break;
    bottom = titleBelow = index;
    titleCount++;
  }
  while (lines[top] === '') top++;
  while (lines[bottom - 1] === '') bottom--;

  const ends = [lines[top], lines[bottom - 1]];
  for (let index = top + 1; index < Math.min(bottom - 1, top + MAX_TITLES); index++) {
    if (!/\p{L}{3}|\/\/|```/u.test(lines[index]) || !new Line(lines[index], ends, legend).isProse())
      continue;
    fail(index, 'found text between rows', 'Keep one grid in a file, with text above or below it');
  }
  const size = numbers.length > 0 ? { numbers, offset: offsetOf(sizeLine) } : undefined;
  const titles = { hasTitleAbove: titleAbove === top - 1, hasTitleBelow: titleBelow === bottom };
  return { lines: lines.slice(top, bottom), offset: offsetOf(top), separator, size, ...titles };
}

/** Numbers above a grid must be its size, in either order, and a first row must not pass for one. */
export function checkSize(text: string, { size, lines, offset }: Block, box: Box): void {
  const isSize = ([first, second]: readonly number[], height: number): boolean =>
    (first === height && (second ?? box.width) === box.width) ||
    (first === box.width && (second ?? height) === height);
  if (size !== undefined && !isSize(size.numbers, box.height)) {
    const fault = `this is neither a row nor the size of the grid, which is ${box.width} wide and ${box.height} high, and may be coordinates`;
    throw parseError(text, size.offset, fault, NUMBERS_HINT);
  }
  const pair = /^\W?([1-9])\W{1,4}([1-9])\W?$/.exec(lines[0])?.slice(1).map(Number);
  if (size === undefined && pair && box.width === 2 && isSize(pair, box.height - 1)) {
    const hint = 'Write each row without separators, and no size';
    throw parseError(text, offset, "this may be the grid's size or its first row", hint);
  }
}

/** The lines, less the empty ones at either end, of which there may be any number. */
function splitLines(text: string): { lines: string[]; offsetOf: (index: number) => number } {
  let [start, end, count] = [0, text.length, 0];
  while (text[start] === '\n') start++;
  while (text[end - 1] === '\n') end--;
  for (let at = start; at >= 0 && at < end; at = text.indexOf('\n', at + 1)) count++;
  if (count > MAX_SQUARES + 2 * MAX_TITLES) throw tooManySquares();
  const lines = text.slice(start, end).split('\n');
  const offsetOf = (index: number): number =>
    lines.slice(0, index).reduce((offset, line) => offset + line.length + 1, start);
  return { lines, offsetOf };
}

/** After `type`, a map of the Moving AI benchmarks has `height`, `width`, `map` and its rows. */
function movingAiRows(lines: readonly string[], first: number, fail: Fail): string[] {
  const header = lines.slice(first, first + 3).map((line) => line.trim());
  const read = (index: number, pattern: RegExp, expected: string): number => {
    const fault = `found ${quote(header[index] ?? '')} in the header of a Moving AI map`;
    const match = pattern.exec(header[index]) ?? fail(first + index, fault, `Write ${expected}`);
    return Number(match[1]);
  };
  const widthLine = /^width/i.test(header[0]) ? 0 : 1;
  const height = read(1 - widthLine, /^height\s+([1-9]\d*)$/i, '"height" and the number of rows');
  const width = read(widthLine, /^width\s+([1-9]\d*)$/i, '"width" and the number of columns');
  checkArea(width, height);
  read(2, /^map$/i, '"map"');

  const rows = lines.slice(first + 3);
  while (rows.at(-1)?.trim() === '') rows.pop();
  const hint = 'Make the header and the rows agree';
  rows.slice(0, height).forEach((row, y) => {
    let { length } = row.trim();
    // Only a legend's emoji take two code units, and counting by characters is slow.
    if (length !== width) for (const character of row) length -= character.length - 1;
    const fault = `this row's length is ${length}, but the header says width ${width}`;
    if (length !== width) fail(first + 3 + y, fault, hint, Math.min(length, width));
  });
  if (rows.length === height) return rows;
  const fault = `found ${rows.length} rows, but the header says height ${height}`;
  return fail(first + 3 + Math.min(rows.length, height), fault, hint);
}
