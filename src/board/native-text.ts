import { asciiText } from '../support/ascii.js';
import type { IndexedLevel } from './indexed-level.js';
import { EMPTY } from './square.js';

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
