/** Reads native text. It guesses nothing, so everything that takes a level's text can use it. */
import type { IndexedLevel } from '../board/indexed-level.js';
import { ARROWS } from '../board/native-text.js';
import { checkArea, emptyGrid, type PaddedGrid, type SquareIndex } from '../board/padded-grid.js';
import { SPAM, WALL } from '../board/square.js';
import { quote, textError } from './text-error.js';

export const USE_PARSE_LEVEL = 'Read other text with parseLevel(text)';
const BODY_HINT = 'Make each arrow point at the cell next nearer the "@", as in ">>@"';

/** Refuses the square at (x, y). The reason follows the name of its symbol. */
export type Refuse = (x: number, y: number, reason: string, hint: string) => never;

/** Native text may have any indent, any line ends, and blank lines around it. */
export function readNative(text: string): IndexedLevel {
  const { width, starts } = findRows(text);
  const rowAt = (y: number): string => text.slice(starts[y], starts[y] + width);
  return levelFromRows(width, starts.length, rowAt, (x, y, reason, hint) => {
    throw textError(text, starts[y] + x, `found ${quote(rowAt(y)[x])}, ${reason}`, hint);
  });
}

function findRows(text: string): { width: number; starts: Int32Array } {
  const skip = (pattern: RegExp, from: number): number => {
    pattern.lastIndex = from;
    return pattern.test(text) ? pattern.lastIndex : from;
  };
  const refuse = (at: number, reason: string): never => {
    const hint = `Native text is even rows of . # $ S F @ ^ > v <. ${USE_PARSE_LEVEL}`;
    throw textError(text, at, reason, hint);
  };
  const [row, lineBreak] = [/[.#$SF@^>v<]*/y, /[^\S\r\n]*(?:\r{0,2}\n|\r)/y];
  const indent = /[^\S\r\n]*/y;
  const [first, last] = [skip(/\s*/y, 0), text.trimEnd().length];
  if (first >= last) refuse(0, 'there is no grid');

  const width = skip(row, first) - first;
  const starts = new Int32Array(Math.ceil((last - first + 1) / (width + 1)));
  let lineStart = Math.max(text.lastIndexOf('\n', first), text.lastIndexOf('\r', first)) + 1;
  if (text[lineStart] === '\ufeff') lineStart++;
  const firstIndent = first - lineStart;
  // With no dot and no arrow, uneven indents may be the empty squares of a drawing.
  const mayBeDrawing = !/[.^>v<]/.test(text);
  for (let y = 0, start = first; ; y++) {
    const end = skip(row, start);
    const next = skip(lineBreak, end);
    if (next === end && end < last) {
      const found = quote(String.fromCodePoint(text.codePointAt(end) as number));
      refuse(end, `found ${found}, which is not native text`);
    }
    if (end === start) refuse(lineStart, 'there is an empty line between the rows');
    if (mayBeDrawing && start - lineStart !== firstIndent) refuse(start, 'the indents differ');
    if (end - start !== width) {
      const reason = `this row's length is ${end - start}, but the first's is ${width}`;
      refuse(Math.min(end, start + width), reason);
    }
    checkArea(width, y + 1);
    starts[y] = start;
    if (end === last) return { width, starts: starts.subarray(0, y + 1) };
    lineStart = next;
    start = skip(indent, next);
  }
}

/** Turns even rows of native characters into squares and markers. */
export function levelFromRows(
  width: number,
  height: number,
  rowAt: (y: number) => string,
  refuse: Refuse,
): IndexedLevel {
  const grid = emptyGrid(width, height);
  const refuseAt = (square: SquareIndex, reason: string, hint = 'Remove one'): never =>
    refuse(grid.xOf(square), grid.yOf(square), reason, hint);
  const markers: Record<string, SquareIndex | undefined> = {};
  /** For each square with an arrow, its direction plus one. */
  let arrows: Uint8Array | undefined;
  for (let y = 0; y < height; y++) {
    const row = rowAt(y);
    for (let x = 0, square = grid.indexOf(0, y); x < width; x++, square++) {
      const character = row[x];
      if (character === '.') continue;
      if (character === '#') grid.set(square, WALL);
      else if (character === '$') grid.set(square, SPAM);
      else if (ARROWS.includes(character)) {
        arrows ??= new Uint8Array(grid.squares.length);
        arrows[square] = ARROWS.indexOf(character) + 1;
      } else if (markers[character] === undefined) markers[character] = square;
      else refuseAt(square, character === 'F' ? 'a second finish' : 'a second start');
    }
  }

  const { S: start, F: finish, '@': front } = markers;
  if (arrows) return { grid, body: followArrows(grid, arrows, front, refuseAt), start, finish };
  // With no arrows, an @ is a start.
  if (front !== undefined && start !== undefined) {
    refuseAt(Math.max(front, start), 'a second start');
  }
  return { grid, start: start ?? front, finish };
}

/** Walks from the front head to whichever neighbor points at it, and so on, using the arrows up. */
function followArrows(
  { offsets }: PaddedGrid,
  arrows: Uint8Array,
  front: SquareIndex | undefined,
  refuse: (square: SquareIndex, reason: string, hint: string) => never,
): SquareIndex[] {
  // An array that grew cell by cell would take twice the memory, and a body may have millions.
  let cells = 1;
  for (let square = 0; square < arrows.length; square++) if (arrows[square] !== 0) cells++;
  const body = new Array<SquareIndex>(cells);
  let length = 0;
  for (let cell = front; cell !== undefined; length++) {
    let behind: SquareIndex | undefined;
    for (let direction = 0; direction < 4; direction++) {
      const neighbor: SquareIndex = cell - offsets[direction];
      if (arrows[neighbor] !== direction + 1) continue;
      if (behind) refuse(Math.max(behind, neighbor), 'where the body forks', BODY_HINT);
      arrows[neighbor] = 0;
      behind = neighbor;
    }
    body[length] = cell;
    cell = behind;
  }
  if (length === cells && front !== undefined) return body;
  return refuse(arrows.findIndex(Boolean), 'which does not lead to an "@"', BODY_HINT);
}
