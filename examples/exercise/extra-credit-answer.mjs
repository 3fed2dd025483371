// The extra credit, solved plainly by iterative deepening. Read examples/model-answer.mjs first.
// Grade it: node examples/grade-moves.mjs examples/exercise/extra-credit-answer.mjs --extra-credit
import { readFileSync } from 'node:fs';

// Here a move is its letter, and a body is an array of points, front first, that never changes.
const MOVES = [...'URDLurdl'];
const STEPS = { u: [0, -1], r: [1, 0], d: [0, 1], l: [-1, 0] };
const rows = readFileSync(0, 'utf8').trim().split(/\s+/);
const grid = rows.map((row) => [...row]);

const isFront = (move) => 'URDL'.includes(move);
const keyOf = ({ x, y }) => `${x},${y}`;
const squareAt = ({ x, y }) => grid[y]?.[x] ?? '#';
const targetOf = (body, move) => beside(isFront(move) ? body[0] : body.at(-1), move);

function beside({ x, y }, move) {
  const [dx, dy] = STEPS[move.toLowerCase()];
  return { x: x + dx, y: y + dy };
}

function isLegal(body, move) {
  const target = targetOf(body, move);
  return squareAt(target) !== '#' && !body.map(keyOf).includes(keyOf(target));
}

function moved(body, move) {
  const target = targetOf(body, move);
  const eats = squareAt(target) === '$';
  if (isFront(move)) return [target, ...(eats ? body : body.slice(0, -1))];
  return [...(eats ? body : body.slice(1)), target];
}

/** Breadth-first search: the first move of a shortest path to spam that avoids `blocked`. */
function firstMove(body, blocked = body) {
  const reached = new Set(blocked.map(keyOf));
  const queue = MOVES.map((first) => ({ first, at: targetOf(body, first) }));
  for (const { first, at } of queue) {
    if (squareAt(at) === '$') return first;
    if (squareAt(at) === '#' || reached.has(keyOf(at))) continue;
    reached.add(keyOf(at));
    for (const way of 'urdl') queue.push({ first, at: beside(at, way) });
  }
  return undefined;
}

/**
 * Depth-limited search: at most `limit` moves after which there is a direct path, or undefined.
 * `tried` holds each shape of the body that was met, with the most moves that were left to try from it.
 */
function search(body, limit, tried) {
  const shape = body.map(keyOf).join(' ');
  if (tried.get(shape) >= limit) return undefined;
  tried.set(shape, limit);
  if (firstMove(body)) return [];
  if (limit === 0) return undefined;
  for (const move of MOVES.filter((move) => isLegal(body, move))) {
    const rest = search(moved(body, move), limit - 1, tried);
    if (rest) return [move, ...rest];
  }
  return undefined;
}

/** Tries one move, then two, and so on. So the first repositioning that it finds is a shortest one. */
function reposition(body) {
  // If even a path through the body finds no spam, nothing can help.
  if (!firstMove(body, [])) return undefined;
  let shapes = 0;
  for (let limit = 1; ; limit++) {
    const tried = new Map();
    const moves = search(body, limit, tried);
    if (moves) return moves;
    // If one more move leads to no new shape, the DESC is stuck for good.
    if (tried.size === shapes) return undefined;
    shapes = tried.size;
  }
}

let body = [1, 0].map((x) => ({ x, y: 0 }));
for (;;) {
  const move = firstMove(body) ?? reposition(body)?.[0];
  if (!move) break;
  console.log(move);
  const { x, y } = targetOf(body, move);
  body = moved(body, move);
  grid[y][x] = '.';
}
