import type { IndexedLevel } from '../../board/indexed-level.js';
import { ARROWS } from '../../board/native-text.js';
import { emptyGrid, type PaddedGrid, type SquareIndex } from '../../board/padded-grid.js';
import { SPAM, WALL } from '../../board/square.js';
import { parseError, placeOf, quote } from './decode.js';
import type { Dialect, Meaning, Meanings } from './dialects.js';
import type { Box, Table } from './table.js';

type Fail = (square: SquareIndex, fault: string, hint: string) => never;

/** Stands for bytes that are not valid in their encoding. */
const UNDECODABLE = 0xfffd;
const BODY_HINT = 'Make each arrow point at the cell next nearer the "@"';

/** Refuses all the characters that have no meaning at once, so that one legend mends them all. */
export function checkCharacters(table: Table, dialect: Dialect, meanings: Meanings): void {
  const { text, firstOffsets } = table;
  const symbols = [...firstOffsets.keys()];
  const unknown = symbols.filter((symbol) => !meanings.has(symbol));
  if (table.filled === 0) throw table.errorAt(0, 0, 'found only blanks', 'Write "." for empty');
  if (unknown.length === 0) return;
  const offsetOf = (symbol: number): number => firstOffsets.get(symbol) as number;
  if (unknown.includes(UNDECODABLE)) {
    const fault = 'found bytes that are not UTF-8 or marked UTF-16';
    throw parseError(text, offsetOf(UNDECODABLE), fault, 'Save the file as UTF-8');
  }
  const unknownCharacters = unknown.map((symbol) => String.fromCodePoint(symbol));
  const [first, count] = [unknownCharacters[0], unknown.length];
  const quoted = unknownCharacters.slice(0, 20).map(quote);
  const keys = quoted.map((key) => `${key}: …`).join(', ');
  // The more characters there are, the less room the message has for each.
  let names = count === 1 ? nameOf(unknown[0]) : quoted.join(', ');
  if (keys.length > 40) names = keys.length > 80 ? quote(unknownCharacters.join('')) : 'characters';
  const legend = keys.length > 80 ? '' : `: { ${keys} }`;
  let fault = `found ${names} with no meaning in ${dialect.name}`;
  let hint = `Fill in wall, empty, spam, start or finish for the option legend${legend}`;
  const firstEnd = table.offsetAt(Infinity, 0);
  const wall = symbols.find((symbol) => meanings.get(symbol) === 'wall');
  if (count === 1 && wall !== undefined && /[#█=X*%]/i.test(first)) {
    fault += ` whose wall is ${nameOf(wall)} at ${placeOf(text, offsetOf(wall))}`;
  } else if (/^(?=.*[CD])[3-9CD]{8}/i.test(unknownCharacters.join(''))) {
    fault =
      'found hex digits, which may code the walls around each cell, and so no grid of squares';
    hint = 'Draw each wall as a square of its own, such as "#"';
  } else if (count <= 2 && text[firstEnd] === '\n' && !text.includes(first, firstEnd)) {
    hint += '. If this line is a title, start it with //';
  }
  throw Object.assign(parseError(text, offsetOf(unknown[0]), fault, hint), { unknownCharacters });
}

/** A character in quotes, with its number too if it may be hard to see. */
function nameOf(symbol: number): string {
  const number = symbol.toString(16).toUpperCase().padStart(4, '0');
  return quote(String.fromCodePoint(symbol)) + (symbol < 127 ? '' : ` (U+${number})`);
}

/** Stage 5: turns the characters in the box, which all have meanings, into squares and markers. */
export function buildLevel(
  table: Pick<Table, 'text' | 'symbolAt' | 'offsetAt'>,
  { left, top, width, height }: Box,
  meanings: Meanings,
): IndexedLevel {
  const grid = emptyGrid(width, height);
  const inTable = (square: SquareIndex) =>
    [left + grid.xOf(square), top + grid.yOf(square)] as const;
  const fail: Fail = (square, fault, hint) => {
    const found = `found ${nameOf(table.symbolAt(...inTable(square)))}, ${fault}`;
    throw parseError(table.text, table.offsetAt(...inTable(square)), found, hint);
  };
  const failRepeated = (name: string, first: SquareIndex, second: SquareIndex): never => {
    const place = placeOf(table.text, table.offsetAt(...inTable(first)));
    const hint = 'Remove one, or say what else it means with the legend option';
    return fail(second, `a second ${name} after the one at ${place}`, hint);
  };

  const markers: Partial<Record<Meaning, SquareIndex>> = {};
  /** For each square with an arrow, its direction plus one. */
  let arrows: Uint8Array | undefined;
  let cells = 1;
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const symbol = table.symbolAt(left + x, top + y);
      const meaning = meanings.get(symbol) ?? 'empty';
      const square = grid.indexOf(x, y);
      if (meaning === 'empty') continue;
      if (meaning === 'wall') grid.set(square, WALL);
      else if (meaning === 'spam') grid.set(square, SPAM);
      else if (meaning === 'arrow') {
        arrows ??= new Uint8Array(grid.squares.length);
        cells++;
        arrows[square] = ARROWS.indexOf(String.fromCharCode(symbol).toLowerCase()) + 1;
      } else if (markers[meaning] === undefined) markers[meaning] = square;
      else if (meaning !== 'goal') {
        const name = meaning === 'front' || meaning === 'back' ? `${meaning} head` : meaning;
        failRepeated(name, markers[meaning], square);
      }
    }
  }

  const { start, front, back, goal, finish = goal } = markers;
  if (goal !== undefined && finish !== goal) failRepeated('finish', goal, finish as SquareIndex);
  if (arrows) return { grid, body: followArrows(grid, arrows, cells, front, fail), start, finish };
  if (front !== undefined && start !== undefined) {
    failRepeated('start', Math.min(front, start), Math.max(front, start));
  }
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
