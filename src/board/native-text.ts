import { decodeText } from '../support/text.js';
import type { Layout } from './layout.js';
import { EMPTY } from './square.js';

/** The character for each code of a terrain. */
const SQUARE_CHARACTERS = '.#$.';
/** The arrow for each direction. A cell points at the one next nearer the front. */
export const ARROWS = '^>v<';

/** Native level text. A marker is left out where something else has its square. */
export function formatLayout({ terrain, body = [], start, finish }: Layout): string {
  const { codes, stride } = terrain;
  const text = codes.map((code) => SQUARE_CHARACTERS.charCodeAt(code));
  const write = (index: number, character: string): void => {
    text[index] = character.charCodeAt(0);
  };
  if (finish !== undefined && terrain.squareAt(finish) === EMPTY) write(finish, 'F');
  if (start !== undefined && terrain.squareAt(start) === EMPTY) write(start, 'S');
  body.forEach((cell, at) => {
    write(cell, at === 0 ? '@' : ARROWS[terrain.directionTo(cell, body[at - 1])]);
  });
  // The border square after each row is just where its line break goes.
  for (let y = 0; y < terrain.height; y++) write(terrain.indexOf(terrain.width, y), '\n');
  return decodeText(text.subarray(stride, -stride - 1), 'utf-8');
}
