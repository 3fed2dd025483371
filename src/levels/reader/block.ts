import { checkArea, MAX_SQUARES } from '../../board/padded-grid.js';
import { parseError, quote } from './decode.js';
import type { Legend } from './dialects.js';
import { findLabels, isBlank, isProse, isTitle, numbersIn } from './lines.js';
import { tooManySquares } from './table.js';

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
  readonly touchesTitle?: readonly [boolean, boolean];
  readonly isMovingAi?: boolean;
}

type Fail = (index: number, fault: string, hint: string, column?: number) => never;

const SEPARATOR_LINE = /^\s*"?sep=([,;\t])"?[,;\t ]*$/i;
/** How many lines further in are asked what a row looks like. */
const SAMPLE = 20;
const COORDINATES = 'this line of numbers has not the length of a row, and may be coordinates';
export const MARK_HINT = 'Remove them, and mark a start or finish in the grid with S or F';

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
  const below = (index: number): string[] => lines.slice(index + 1, index + 1 + SAMPLE);
  const size: number[] = [];
  let [top, bottom, sizeLine, titleAbove, titleBelow] = [0, lines.length, 0, NaN, NaN];
  let separator: string | undefined;

  // A blank line may be a row of empty squares, so it goes only with a later line that goes.
  for (let index = 0; index < lines.length; index++) {
    const line = lines[index];
    if (blank(line)) continue;
    if (
      /^\s*type\s+\S+\s*$/i.test(line) &&
      /octile|\n\s*(height|width)/i.test(`${line}\n${lines[index + 1]}`)
    ) {
      return {
        lines: movingAiRows(lines, index + 1, fail),
        offset: offsetOf(index + 4),
        isMovingAi: true,
      };
    }
    const labels = findLabels(line, below(index), legend);
    if (labels === 'unclear') {
      const hint = 'Save the squares alone, with no header or index';
      fail(index, 'found row or column labels: this is a table, not a grid', hint);
    }
    const numbers = labels ? undefined : numbersIn(line, below(index), legend);
    if (SEPARATOR_LINE.test(line)) separator = SEPARATOR_LINE.exec(line)?.[1];
    else if (numbers !== undefined) {
      if (size.length === 0) sizeLine = index;
      if (size.push(...numbers) > 2) fail(index, COORDINATES, MARK_HINT);
    } else if (labels || isTitle(line, lines[index - 1] ?? '', below(index), legend))
      titleAbove = index;
    else break;
    top = index + 1;
  }
  // Where every line was taken for a title, they are more likely rows of unknown characters.
  const isAllTitles = lines.slice(top).every(blank);
  if (isAllTitles) top = size.length = 0;

  for (let index = bottom - 1; index > top && !isAllTitles; index--) {
    const line = lines[index];
    if (blank(line)) continue;
    const above = lines.slice(Math.max(top, index - SAMPLE), index).reverse();
    if (above.every(blank)) break;
    if (numbersIn(line, above, legend)) fail(index, COORDINATES, MARK_HINT);
    if (!isProse(line, above, legend)) break;
    bottom = titleBelow = index;
  }
  while (lines[top] === '') top++;
  while (lines[bottom - 1] === '') bottom--;

  const rows = lines.slice(top, bottom);
  if (rows.every(blank))
    fail(0, 'found no grid', 'Write a row such as ">@..$", with "." for empty');
  return {
    lines: rows,
    offset: offsetOf(top),
    separator,
    size: size.length > 0 ? { numbers: size, offset: offsetOf(sizeLine) } : undefined,
    touchesTitle: [titleAbove === top - 1, titleBelow === bottom],
  };
}

/** The lines, less the empty ones at either end, of which there may be any number. */
function splitLines(text: string): { lines: string[]; offsetOf: (index: number) => number } {
  let [start, end, count] = [0, text.length, 0];
  while (text[start] === '\n') start++;
  while (text[end - 1] === '\n') end--;
  for (let at = start; at >= 0 && at < end; at = text.indexOf('\n', at + 1)) count++;
  if (count > MAX_SQUARES + SAMPLE) throw tooManySquares();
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
    const { length } =
      row.trim().length === width ? row.trim() : [...row.trim().slice(0, 2 * width + 9)];
    if (length === width) return;
    const fault = `this row's length is ${length > width ? 'more' : length}, but the header says width ${width}`;
    fail(first + 3 + y, fault, hint, Math.min(length, width));
  });
  if (rows.length === height) return rows;
  const fault = `found ${rows.length} rows, but the header says height ${height}`;
  return fail(first + 3 + Math.min(rows.length, height), fault, hint);
}
