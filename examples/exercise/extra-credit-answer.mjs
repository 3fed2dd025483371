// The extra credit, solved plainly by iterative deepening. It builds on the basic model answer.
// Grade it: node examples/grade-moves.mjs examples/exercise/extra-credit-answer.mjs --extra-credit
import { DIRECTIONS, DLDeque, MOVES, neighbor, Square } from 'desc-sim';
import { makeMove, nextMove } from '../model-answer.mjs';

const keyOf = ({ x, y }) => `${x},${y}`;
const shapeOf = (body) => Array.from(body, keyOf).join(' ');
const isOpen = (grid, point) => grid.contains(point) && grid.get(point) !== Square.Wall;

function isLegal(grid, body, { head, direction }) {
  const next = neighbor(head === 'front' ? body.peekFront() : body.peekBack(), direction);
  return isOpen(grid, next) && !body.toArray().some((cell) => keyOf(cell) === keyOf(next));
}

/** A flood fill that goes through the body. If it finds no spam, no repositioning can help. */
function isSpamInRoom(grid, body) {
  const room = new Map([[keyOf(body.peekFront()), body.peekFront()]]);
  for (const point of room.values()) {
    if (grid.get(point) === Square.Spam) return true;
    for (const next of DIRECTIONS.map((direction) => neighbor(point, direction))) {
      if (isOpen(grid, next)) room.set(keyOf(next), next);
    }
  }
  return false;
}

/**
 * Depth-limited search: at most `limit` moves after which there is a direct path, or undefined.
 * `tried` holds each shape of the body that was met, with the most moves that were left to try from it.
 */
function search(grid, body, limit, tried) {
  if (tried.get(shapeOf(body)) >= limit) return undefined;
  tried.set(shapeOf(body), limit);
  if (nextMove(grid, body)) return [];
  if (limit === 0) return undefined;
  for (const move of MOVES.filter((move) => isLegal(grid, body, move))) {
    // With no direct path, no move eats. So only the body needs a copy.
    const moved = new DLDeque(body);
    makeMove(grid, moved, move);
    const rest = search(grid, moved, limit - 1, tried);
    if (rest) return [move, ...rest];
  }
  return undefined;
}

/** Tries one move, then two, and so on. So the first repositioning that it finds is a shortest one. */
export function reposition(grid, body) {
  if (!isSpamInRoom(grid, body)) return undefined;
  let shapes = 0;
  for (let limit = 1; ; limit++) {
    const tried = new Map();
    const moves = search(grid, body, limit, tried);
    if (moves) return moves;
    // If one more move leads to no new shape, the DESC is stuck for good.
    if (tried.size === shapes) return undefined;
    shapes = tried.size;
  }
}

/** What grade-moves.mjs calls. */
export default ({ grid, desc }) => {
  const body = new DLDeque(desc);
  return nextMove(grid, body) ?? reposition(grid, body)?.[0];
};
