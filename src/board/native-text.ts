import { asciiText } from '../support/ascii.js';
import { badArgument } from '../support/checks.js';
import type { IndexedLevel } from './indexed-level.js';
import { emptyGrid, type PaddedGrid } from './padded-grid.js';
import { EMPTY, type Square } from './square.js';

/** The character for EMPTY, WALL, SPAM and COVERED. */
const SQUARE_CHARACTERS = '.#$.';
/** The arrow for each direction. Each cell's arrow points along the body, toward the front. */
export const ARROWS = '^>v<';

/** Native level text. A marker is left out where something else has its square. */
export function toNativeText({ grid, body = [], start, finish }: IndexedLevel): string {
  const { squares, stride } = grid;
  const text = squares.map((code) => SQUARE_CHARACTERS.charCodeAt(code));
  const write = (index: number, character: string): void => {
    text[index] = character.charCodeAt(0);
  };
  if (finish !== undefined && grid.squareAt(finish) === EMPTY) write(finish, 'F');
  if (start !== undefined && grid.squareAt(start) === EMPTY) write(start, 'S');
  body.forEach((cell, at) => {
    write(cell, at === 0 ? '@' : ARROWS[grid.directionTo(cell, body[at - 1])]);
  });
  // In the padded grid, a border square follows each row. Its place is used for the line break.
  for (let y = 0; y < grid.height; y++) write(grid.indexOf(grid.width, y), '\n');
  return asciiText(text.subarray(stride, -stride - 1));
}

/** Reads back the text of a bare grid, exactly as `toNativeText` wrote it. */
export function gridFromNativeText(text: string): PaddedGrid {
  const notAGrid = () =>
    badArgument(
      'grid',
      'a Grid, or its JSON: even rows of ".", "#" and "$"',
      text,
      'Read other text with parseLevel.',
    );
  const width = `${text}\n`.indexOf('\n');
  const height = (text.length + 1) / (width + 1);
  if (width === 0 || !Number.isInteger(height)) throw notAGrid();
  const grid = emptyGrid(width, height);
  for (let y = 0; y < height; y++) {
    const rowStart = y * (width + 1);
    if (y > 0 && text[rowStart - 1] !== '\n') throw notAGrid();
    for (let x = 0; x < width; x++) {
      const square = SQUARE_CHARACTERS.indexOf(text[rowStart + x]);
      if (square < 0) throw notAGrid();
      grid.set(grid.indexOf(x, y), square as Square);
    }
  }
  return grid;
}
