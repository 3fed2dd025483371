// The baselines: the game on bare typed arrays, with no checks, no events and no allocation in
// play.
import { nextState } from './measure.mjs';

const [EMPTY, BLOCKED, SPAM] = [0, 1, 2];

/** Takes row-major squares, and the two cells of a body. */
function setUp({ width, height, bytes, body }) {
  const stride = width + 1;
  const squares = new Uint8Array(stride * (height + 2)).fill(BLOCKED);
  let spam = 0;
  for (let y = 0, from = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const square = bytes[from++];
      squares[(y + 1) * stride + x] = square;
      spam += square >> 1;
    }
  }
  // A ring with the back at 0 and the front at 1.
  const ring = new Int32Array(2 ** Math.ceil(Math.log2(spam + 3)));
  for (const [at, { x, y }] of body.toReversed().entries()) {
    ring[at] = (y + 1) * stride + x;
    squares[ring[at]] = BLOCKED;
  }
  return { stride, squares, spam, ring };
}

/** A breadth-first search from both heads on every step. `onMove` gets indexes into MOVES. */
export function playBareGreedy(plainLevel, onMove) {
  const { stride, squares, spam, ring } = setUp(plainLevel);
  const steps = [-stride, 1, stride, -1];
  const memory = {
    stamps: new Int32Array(squares.length),
    queue: new Int32Array(squares.length),
    firstMoves: new Uint8Array(squares.length),
  };
  const wrap = ring.length - 1;
  let [back, front, dominant, moves, eaten] = [0, 1, 0, 0, 0];
  while (eaten < spam) {
    const move = search(
      squares,
      steps,
      memory,
      ring[front & wrap],
      ring[back & wrap],
      dominant,
      moves + 1,
    );
    if (move < 0) break;
    dominant = move & 4;
    const target = ring[(dominant ? back : front) & wrap] + steps[move & 3];
    if (squares[target] === SPAM) eaten++;
    else squares[ring[(dominant ? front-- : back++) & wrap]] = EMPTY;
    ring[(dominant ? --back : ++front) & wrap] = target;
    squares[target] = BLOCKED;
    moves++;
    onMove?.(move);
  }
  return [moves, eaten];
}

function search(squares, steps, { stamps, queue, firstMoves }, front, back, dominant, stamp) {
  const stride = steps[2];
  let end = 0;
  const findsSpam = (square, firstMove) => {
    if (stamps[square] === stamp || squares[square] === BLOCKED) return false;
    stamps[square] = stamp;
    firstMoves[end] = firstMove;
    queue[end++] = square;
    return squares[square] === SPAM;
  };
  for (let turn = 0; turn < 8; turn++) {
    const move = turn ^ dominant;
    if (findsSpam((move < 4 ? front : back) + steps[move & 3], move)) return move;
  }
  for (let at = 0; at < end; at++) {
    const square = queue[at];
    const move = firstMoves[at];
    if (findsSpam(square - stride, move) || findsSpam(square + 1, move)) return move;
    if (findsSpam(square + stride, move) || findsSpam(square - 1, move)) return move;
  }
  return -1;
}

/** The index of a random 1 in the mask, or -1. */
export function pickAction(mask, state) {
  let legal = 0;
  for (let action = 0; action < 8; action++) legal += mask[action];
  let left = ((state >>> 16) * legal) >>> 16;
  for (let action = 0; action < 8; action++) {
    left -= mask[action];
    if (left < 0) return action;
  }
  return -1;
}

/** Random legal moves. Gives the front's column and the spam eaten. */
export function playBareRandom(plainLevel, moves) {
  const { stride, squares, ring } = setUp(plainLevel);
  const steps = [-stride, 1, stride, -1];
  const wrap = ring.length - 1;
  const mask = new Uint8Array(8);
  let [back, front, state, eaten] = [0, 1, 1, 0];
  for (let made = 0; made < moves; made++) {
    for (let way = 0; way < 4; way++) {
      mask[way] = ~squares[ring[front & wrap] + steps[way]] & 1;
      mask[way + 4] = ~squares[ring[back & wrap] + steps[way]] & 1;
    }
    state = nextState(state);
    const action = pickAction(mask, state);
    const byBack = action > 3;
    const target = ring[(byBack ? back : front) & wrap] + steps[action & 3];
    if (squares[target] === SPAM) eaten++;
    else squares[ring[(byBack ? front-- : back++) & wrap]] = EMPTY;
    ring[(byBack ? --back : ++front) & wrap] = target;
    squares[target] = BLOCKED;
  }
  return [ring[front & wrap] % stride, eaten];
}

export const toPlain = ({ grid, body }) => ({
  width: grid.width,
  height: grid.height,
  bytes: grid.toBytes(),
  body,
});
