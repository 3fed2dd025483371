import { badArgument, checkChoice, checkNoOptions, isObject } from '../support/checks.js';
import type { PaddedGrid, SquareIndex } from './padded-grid.js';
import { checkDirection, DIRECTION_NAMES, type Direction, type DirectionIndex } from './point.js';

/**
 * One end of the DESC.
 *
 * @category The DESC
 */
export type Head = 'front' | 'back';

/**
 * One head going one square.
 *
 * @category The DESC
 */
export interface Move {
  /** The head that moves. */
  readonly head: Head;
  /** Where it goes. */
  readonly direction: Direction;
}

export const HEADS: readonly Head[] = ['front', 'back'];

/** Inside the library, a move is its index in MOVES: 0 to 3 for the front, 4 to 7 for the back. */
export type MoveIndex = number;
export const MOVE_INDEXES: readonly MoveIndex[] = [0, 1, 2, 3, 4, 5, 6, 7];

/**
 * All eight moves: the front head's, then the back's, each in the order of {@link DIRECTIONS}.
 * An agent's action is an index into this list.
 *
 * @category The DESC
 */
export const MOVES: readonly Move[] = /* @__PURE__ */ Object.freeze(
  /* @__PURE__ */ MOVE_INDEXES.map((move) => Object.freeze(toMove(move))),
);

/**
 * A move's index in {@link MOVES}: the action that an agent would give for it.
 *
 * @example
 * ```js
 * import { actionOf } from 'desc-sim';
 *
 * console.log(actionOf({ head: 'back', direction: 'right' })); // 5
 * ```
 *
 * @category The DESC
 */
export function actionOf(move: Move): number {
  checkNoOptions(arguments[1], 'actionOf');
  return checkMove(move, 'move');
}

export function moveIndex(head: Head, direction: DirectionIndex): MoveIndex {
  return head === 'front' ? direction : 4 + direction;
}

export function headOf(move: MoveIndex): Head {
  return move < 4 ? 'front' : 'back';
}

export function directionOf(move: MoveIndex): DirectionIndex {
  return move & 3;
}

export function otherHead(head: Head): Head {
  return head === 'front' ? 'back' : 'front';
}

export function toMove(move: MoveIndex): Move {
  return { head: headOf(move), direction: DIRECTION_NAMES[directionOf(move)] };
}

/** The moves that take `head` from the first square of a path to its last. */
export function movesAlong(
  grid: PaddedGrid,
  path: readonly SquareIndex[],
  head: Head,
): MoveIndex[] {
  const moves = new Array<MoveIndex>(path.length - 1);
  for (let at = 0; at < moves.length; at++) {
    moves[at] = moveIndex(head, grid.directionTo(path[at], path[at + 1]));
  }
  return moves;
}

export function checkHead(value: unknown, name: string): Head {
  return value === 'front' || value === 'back' ? value : checkChoice(value, name, HEADS);
}

const A_MOVE = "a move such as { head: 'front', direction: 'up' }";
const A_MOVE_OR_INDEX =
  "a move such as { head: 'front', direction: 'up' }, or an index into MOVES from 0 to 7";

function checkMove(value: unknown, name: string, allowed = A_MOVE): MoveIndex {
  if (!isObject(value) || value.head === undefined) {
    throw badArgument(name, allowed, value, isObject(value) ? 'It has no head.' : undefined);
  }
  return moveIndex(checkHead(value.head, 'head'), checkDirection(value.direction, 'direction'));
}

export function checkMoveOrIndex(value: unknown, name: string): MoveIndex {
  if (typeof value !== 'number') return checkMove(value, name, A_MOVE_OR_INDEX);
  // Only a whole number from 0 to 7 is the same as its lowest three bits.
  if (value === (value & 7)) return value & 7;
  throw badArgument(name, A_MOVE_OR_INDEX, value);
}
