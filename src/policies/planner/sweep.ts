import type { Board } from '../../board/board.js';
import { type MoveCode, moveCode } from '../../board/move.js';
import { SPAM } from '../../board/square.js';
import type { Leg } from '../strategy.js';

/** Bounds a plan's memory. The next decision finds the body still on the sweep, and goes on. */
const MOST_LEGS = 100_000;

/**
 * Takes the front head along the rows, right and left by turns. That clears a board without walls
 * if the body lies on the way and all the spam is ahead, as at the default start; else `undefined`.
 */
export function sweep(board: Board): Leg[] | undefined {
  const { terrain } = board;
  const { width } = terrain;
  const turned = (x: number, y: number): number => (y % 2 === 0 ? x : width - 1 - x);
  const placeOf = (square: number): number =>
    terrain.yOf(square) * width + turned(terrain.xOf(square), terrain.yOf(square));
  const squareAt = (place: number): number => {
    const y = Math.floor(place / width);
    return terrain.indexOf(turned(place % width, y), y);
  };

  const body = board.cellsFrom('front');
  const start = placeOf(body[0]);
  if (terrain.walls > 0 || body.some((cell, at) => placeOf(cell) !== start - at)) return undefined;
  for (let place = 0; place < start; place++) {
    if (terrain.codes[squareAt(place)] === SPAM) return undefined;
  }

  const legs: Leg[] = [];
  let moves: MoveCode[] = [];
  for (let place = start; legs.length < Math.min(terrain.spam, MOST_LEGS); place++) {
    const next = squareAt(place + 1);
    moves.push(moveCode('front', terrain.directionTo(squareAt(place), next)));
    if (terrain.codes[next] === SPAM) {
      legs.push({ moves, repositioning: false });
      moves = [];
    }
  }
  return legs;
}
