import { directionOf, type MoveIndex, moveIndex } from '../../board/move.js';
import { MOVE_LETTERS, toLetters } from '../../board/move-text.js';
import type { PaddedGrid } from '../../board/padded-grid.js';
import { copyPoint, type Point, stepFrom } from '../../board/point.js';
import { EMPTY, type Square } from '../../board/square.js';
import type { Memory } from '../../policies/memory.js';
import { asciiText } from '../../support/ascii.js';
import { badArgument } from '../../support/checks.js';

// The compact spellings in a snapshot.

/** One letter for three squares in reading order, as a number in base 3, the first digit lowest. */
const TRIPLES = 'abcdefghijklmnopqrstuvwxyzA';

/**
 * Letters for the squares. A letter that comes three or more times is written once, with its count.
 */
export function packSquares(grid: PaddedGrid): string {
  const triples = new Uint8Array(Math.ceil(grid.area / 3));
  let at = 0;
  grid.forEachSquare((index) => {
    triples[(at / 3) | 0] += grid.squareAt(index) * [1, 3, 9][at++ % 3];
  });
  const text = new Uint8Array(triples.length);
  let length = 0;
  for (let start = 0, end = 1; start < triples.length; start = end++) {
    while (end < triples.length && triples[end] === triples[start]) end++;
    const letter = TRIPLES[triples[start]];
    const run = end - start < 3 ? letter.repeat(end - start) : `${letter}${end - start}`;
    for (let place = 0; place < run.length; place++) text[length++] = run.charCodeAt(place);
  }
  return asciiText(text.subarray(0, length));
}

/** Fills an empty grid. */
export function unpackSquares(text: string, grid: PaddedGrid): void {
  const triples = new Uint8Array(Math.ceil(grid.area / 3));
  let filled = 0;
  let read = 0;
  for (const [run, letter, count] of text.matchAll(/([a-zA])([1-9]\d*)?/gy)) {
    const start = filled;
    filled += Number(count ?? 1);
    triples.fill(TRIPLES.indexOf(letter), start, filled);
    read += run.length;
  }
  if (read !== text.length || filled !== triples.length) {
    throw badArgument('squares', `the letters for ${grid.area} squares`, text);
  }
  let at = 0;
  grid.forEachSquare((index) => {
    const square = (((triples[(at / 3) | 0] / [1, 3, 9][at++ % 3]) | 0) % 3) as Square;
    if (square !== EMPTY) grid.set(index, square);
  });
}

export function unpackMoves(text: string, name: string): MoveIndex[] {
  if (text === '' || /[^URDLurdl]/.test(text)) {
    throw badArgument(name, `one or more of the letters ${MOVE_LETTERS}`, text);
  }
  return Array.from(text, (letter) => MOVE_LETTERS.indexOf(letter));
}

/** The way from the front to the back, spelled as moves of the back head. */
export function packBody(grid: PaddedGrid, body: readonly number[]): string {
  // A byte array lies outside the heap, which the longest bodies nearly fill.
  const moves = new Uint8Array(body.length - 1);
  for (let at = 0; at < moves.length; at++) {
    moves[at] = moveIndex('back', grid.directionTo(body[at], body[at + 1]));
  }
  return toLetters(moves);
}

export function unpackBody(front: Point, text: string): Point[] {
  const cells = [front];
  for (const move of unpackMoves(text, 'body')) {
    cells.push(stepFrom(cells[cells.length - 1], directionOf(move)));
  }
  return cells;
}

/** A direction's index is also that of the front head's move, so a loop is spelled as moves. */
export function packLoop({ start, directions }: Memory): { start: Point; moves: string } {
  return { start: copyPoint(start), moves: toLetters(directions) };
}
