import { asciiText } from '../support/ascii.js';
import { badArgument, checkIterable, checkNoOptions, checkString } from '../support/checks.js';
import { DescError } from '../support/errors.js';
import { checkMoveOrIndex, type Move, type MoveIndex, toMove } from './move.js';

/** One letter for each of MOVES. Users store these, so they are fixed for good. */
export const MOVE_LETTERS = 'URDLurdl';
/** Each parsed move is an object, and 10 million of those take half a gigabyte. */
const MAX_PARSED_MOVES = 10_000_000;

/**
 * Moves as text: `URDL` for the front head and `urdl` for the back, in this and every later release.
 * A world's snapshot and this text are a whole replay.
 *
 * @example
 * ```js
 * import { DescWorld, formatMoves } from 'desc-sim';
 *
 * console.log(formatMoves(new DescWorld('$..>@').plan()?.moves ?? [])); // lll
 * console.log(formatMoves([0, 1, 7])); // URl
 * ```
 *
 * @param moves - Moves, or their indexes in {@link MOVES}.
 * @category The DESC
 */
export function formatMoves(moves: Iterable<Move | number>): string {
  checkNoOptions(arguments[1], 'formatMoves');
  const list = checkIterable(moves, 'moves');
  return toLetters(Array.from(list, (move) => checkMoveOrIndex(move, 'a move')));
}

/**
 * Reads the text of {@link formatMoves}, and skips white space.
 *
 * @example
 * ```js
 * import { parseMoves } from 'desc-sim';
 *
 * console.log(parseMoves('RR d')[2]); // { head: 'back', direction: 'down' }
 * ```
 *
 * @throws {@link DescError} `'bad-argument'` for any other character; `'too-large'` past 10 million
 * moves.
 * @category The DESC
 */
export function parseMoves(text: string): Move[] {
  checkNoOptions(arguments[1], 'parseMoves');
  const stray = /[^URDLurdl\s]/u.exec(checkString(text, 'text'));
  if (stray !== null) {
    const name = `character ${stray.index + 1} of the moves`;
    throw badArgument(name, 'one of URDL for the front head, or urdl for the back', stray[0]);
  }
  const moves: Move[] = [];
  let count = 0;
  for (let at = 0; at < text.length; at++) if (MOVE_LETTERS.includes(text[at])) count++;
  if (count > MAX_PARSED_MOVES) {
    throw new DescError(
      'too-large',
      `text may have at most ${MAX_PARSED_MOVES} moves, but has ${count}`,
    );
  }
  for (const character of text) {
    if (MOVE_LETTERS.includes(character)) moves.push(toMove(MOVE_LETTERS.indexOf(character)));
  }
  return moves;
}

export function toLetters(moves: ArrayLike<MoveIndex>): string {
  return asciiText(new Uint8Array(moves).map((move) => MOVE_LETTERS.charCodeAt(move)));
}
