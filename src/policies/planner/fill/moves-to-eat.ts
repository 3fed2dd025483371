import { SPAM } from '../../../board/square.js';
import { has, type Loop } from '../loop/loop.js';

const UNREACHED = 2 ** 30;

/**
 * For each square, about how many moves a head that stood there would need to eat. It is one
 * breadth-first search from all the spam. A head can cross free squares, and it can also be drawn
 * back along the body by the other head. So **the search may enter the body anywhere, but then it
 * stays on it**:
 *
 *     # $ # # #        # 0 # # #      The front is four moves from eating: after three
 *     > > > > @        2 1 2 3 4      moves of the back, it stands beside the spam.
 */
export function movesToEat(loop: Loop): Int32Array {
  const { squares, offsets } = loop.grid;
  const distances = new Int32Array(squares.length).fill(UNREACHED);
  const queue = new Int32Array(squares.length);
  let queued = 0;
  for (let spam = squares.indexOf(SPAM); spam >= 0; spam = squares.indexOf(SPAM, spam + 1)) {
    distances[spam] = 0;
    queue[queued++] = spam;
  }
  for (let at = 0; at < queued; at++) {
    const square = queue[at];
    for (let direction = 0; direction < 4; direction++) {
      const neighbor = square + offsets[direction];
      const mayGo = loop.isFree(square) || has(loop.fixedLinksOf(square), direction);
      if (!mayGo || loop.isWall(neighbor) || distances[neighbor] !== UNREACHED) continue;
      distances[neighbor] = distances[square] + 1;
      queue[queued++] = neighbor;
    }
  }
  return distances;
}
