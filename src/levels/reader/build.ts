import type { IndexedLevel } from '../../board/indexed-level.js';
import { ARROWS } from '../../board/native-text.js';
import { emptyGrid, type PaddedGrid, type SquareIndex } from '../../board/padded-grid.js';
import { SPAM, WALL } from '../../board/square.js';
import type { Meaning, Meanings } from './dialects.js';
import { nameOf, parseError } from './messages.js';
import type { Table } from './table.js';

/** What `buildLevel` needs of a table, which native text can give without one. */
interface Rectangle extends Pick<Table, 'text' | 'width' | 'height' | 'idAt' | 'offsetAt'> {
  readonly tallies: readonly { readonly symbol: string }[];
}

type Fail = (square: SquareIndex, reason: string, hint: string) => never;

const BODY_HINT = 'Make each arrow point at the cell next nearer the "@"';

/** Turns a rectangle of symbols, which all have meanings, into squares and markers. */
export function buildLevel(table: Rectangle, meanings: Meanings): IndexedLevel {
  const { text, width, height, tallies } = table;
  const grid = emptyGrid(width, height);
  const meaningOf = tallies.map(({ symbol }) => meanings.get(symbol));
  const symbolAt = (x: number, y: number): string => tallies[table.idAt(x, y)].symbol;
  const offsetOf = (square: SquareIndex) => table.offsetAt(grid.xOf(square), grid.yOf(square));
  const fail: Fail = (square, reason, hint) => {
    const found = nameOf(symbolAt(grid.xOf(square), grid.yOf(square)));
    throw parseError(text, offsetOf(square), `found ${found}, ${reason}`, hint);
  };
  const failSecond = (name: string, square: SquareIndex): never =>
    fail(square, `a second ${name}`, 'Remove one, or say what it means with the option legend');

  const markers: Partial<Record<Meaning, SquareIndex>> = {};
  /** For each square with an arrow, its direction plus one. */
  let arrows: Uint8Array | undefined;
  let cells = 1;
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const meaning = meaningOf[table.idAt(x, y)] ?? 'empty';
      const square = grid.indexOf(x, y);
      if (meaning === 'empty') continue;
      if (meaning === 'wall') grid.set(square, WALL);
      else if (meaning === 'spam') grid.set(square, SPAM);
      else if (meaning === 'arrow') {
        arrows ??= new Uint8Array(grid.squares.length);
        cells++;
        arrows[square] = ARROWS.indexOf(symbolAt(x, y).toLowerCase()) + 1;
      } else if (markers[meaning] === undefined) markers[meaning] = square;
      else if (meaning === 'front' || meaning === 'back') failSecond(`${meaning} head`, square);
      else if (meaning !== 'goal') failSecond(meaning, square);
    }
  }

  const { start, front, back, goal, finish = goal } = markers;
  if (goal !== undefined && finish !== goal) failSecond('finish', finish as SquareIndex);
  if (arrows) return { grid, body: followArrows(grid, arrows, cells, front, fail), start, finish };
  if (front !== undefined && start !== undefined) failSecond('start', Math.max(front, start));
  if (back === undefined) return { grid, start: start ?? front, finish };
  if (start !== undefined && grid.offsets.includes(back - start)) {
    return { grid, body: [start, back], finish };
  }
  return fail(back, 'which is not beside a start', 'Put it beside the "S", or remove it');
}

/** Walks from the front head to whichever neighbor points at it, and so on, using the arrows up. */
function followArrows(
  { offsets }: PaddedGrid,
  arrows: Uint8Array,
  cells: number,
  front: SquareIndex | undefined,
  fail: Fail,
): SquareIndex[] {
  // An array that grew cell by cell would take twice the memory, and a body may have millions.
  const body = new Array<SquareIndex>(cells);
  for (let cell = front, at = 0; cell !== undefined; at++) {
    let behind: SquareIndex | undefined;
    for (let direction = 0; direction < 4; direction++) {
      const neighbor: SquareIndex = cell - offsets[direction];
      if (arrows[neighbor] !== direction + 1) continue;
      if (behind !== undefined) fail(Math.max(behind, neighbor), 'where the body forks', BODY_HINT);
      arrows[neighbor] = 0;
      behind = neighbor;
    }
    body[at] = cell;
    cell = behind;
  }
  const stray = arrows.findIndex((arrow) => arrow !== 0);
  return stray < 0 ? body : fail(stray, 'which does not lead to an "@"', BODY_HINT);
}
