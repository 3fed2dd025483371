// Clearing a level, by brute force on the plain model. It shares no code with src.
import { afterMove, around, isLegal, key, legalMoves, spamOn, squareAt } from './model.js';

const hasSpam = ({ rows }) => rows.some((row) => row.includes('$'));

/** Breadth-first search over every position. Infinity if there is no clearing. */
export function fewestClearingMoves(board) {
  const seen = new Set();
  const isNew = ({ rows, body }) => {
    const name = rows.join('/') + body.map(key).join(' ');
    return !seen.has(name) && seen.add(name);
  };
  for (let layer = [board], depth = 0; layer.length > 0; depth++) {
    if (!layer.every(hasSpam)) return depth;
    layer = layer
      .flatMap((position) => legalMoves(position).map((move) => afterMove(position, move)))
      .filter(isNew);
  }
  return Infinity;
}

/** Whether the moves are all legal, and the last of them eats the last spam. */
export function isClearing(board, moves) {
  let position = board;
  for (const move of moves) {
    if (!hasSpam(position) || !isLegal(position, move)) return false;
    position = afterMove(position, move);
  }
  return !hasSpam(position);
}

/** The fewest squares that join all the spam to the body: every way to add one square at a time. */
export function steinerForestSize({ rows, body }) {
  const spam = spamOn(rows).map(key);
  for (let layer = [body], size = 0; layer.length > 0; size++) {
    const larger = new Map();
    for (const squares of layer) {
      const taken = squares.map(key);
      if (spam.every((square) => taken.includes(square))) return size;
      for (const next of squares.flatMap(around)) {
        if (squareAt(rows, next) === '#' || taken.includes(key(next))) continue;
        larger.set([...taken, key(next)].sort().join(' '), [...squares, next]);
      }
    }
    layer = [...larger.values()];
  }
  return Infinity;
}
