import type { Board } from '../../../board/board.js';
import type { PaddedGrid, SquareIndex } from '../../../board/padded-grid.js';
import { isFree, WALL } from '../../../board/square.js';
import type { Cycle } from '../../memory.js';

/**
 * The tree of a depth-first search (DFS), which is a quick way to find a long cycle. DFS goes on
 * for as long as it can before it backs up, so its branches are long. **Of any two neighboring
 * squares, one is the other's ancestor.** So the tree's path between two neighbors, with the step
 * between them, is a cycle. The farther apart their depths are, the longer that cycle is:
 *
 *     1 2 3 4      The numbers are depths. The neighbors 1 and 10
 *    10 # # 5      close a cycle of ten squares.
 *     9 8 7 6
 */
class DepthFirstTree {
  /** 1 for the root, and 0 for a square that was not reached. */
  readonly depths: Int32Array;
  readonly #parents: Int32Array;

  constructor(grid: PaddedGrid, root: SquareIndex, isOpen: (code: number) => boolean) {
    const { squares, offsets } = grid;
    const depths = new Int32Array(squares.length);
    this.depths = depths;
    this.#parents = new Int32Array(squares.length);
    depths[root] = 1;
    for (const stack = [root]; stack.length > 0; ) {
      const square = stack[stack.length - 1];
      const offset = offsets.find(
        (to) => depths[square + to] === 0 && isOpen(squares[square + to]),
      );
      if (offset === undefined) {
        stack.pop();
      } else {
        depths[square + offset] = stack.push(square + offset);
        this.#parents[square + offset] = square;
      }
    }
  }

  /** The squares from this one toward the root, `count` in all. */
  pathUp(square: SquareIndex, count: number): SquareIndex[] {
    const path: SquareIndex[] = [];
    for (let at = square; path.length < count; at = this.#parents[at]) path.push(at);
    return path;
  }
}

/** A long cycle in the DESC's room, as if the body were not there. A perfect maze has none. */
export function cycleInRoom(board: Board): Cycle | undefined {
  const { grid } = board;
  const tree = new DepthFirstTree(grid, board.squareOf('front'), (code) => code !== WALL);
  const { depths } = tree;
  let longest = { last: 0, length: 2 };
  grid.forEachSquare((square) => {
    for (const offset of grid.offsets) {
      const length = depths[square] - depths[square + offset] + 1;
      if (depths[square + offset] > 0 && length > longest.length)
        longest = { last: square, length };
    }
  });
  return longest.length > 2 ? tree.pathUp(longest.last, longest.length) : undefined;
}

/** A cycle that begins with the body, front first. There is one if free squares join the heads. */
export function cycleThroughBody(board: Board): Cycle | undefined {
  const tree = new DepthFirstTree(board.grid, board.squareOf('front'), isFree);
  const { depths } = tree;
  const [deepest] = board.grid.offsets
    .map((offset) => board.squareOf('back') + offset)
    .sort((a, b) => depths[b] - depths[a]);
  if (depths[deepest] < 2) return undefined;
  return board.cellsFrom('front').concat(tree.pathUp(deepest, depths[deepest] - 1));
}
