import type { Board } from '../../../board/board.js';
import { SPAM } from '../../../board/square.js';
import { GridBfs, WALLS_ONLY } from '../../../pathfinding/grid-bfs.js';
import type { Scratch } from '../../../pathfinding/scratch.js';

/** How many spam lie outside the DESC's room. The search stops once it has met them all. */
export function countWalledOff(board: Board, scratch: Scratch): number {
  const { squares, walls, spam } = board.grid;
  if (walls === 0) return 0;
  let unmet = spam;
  new GridBfs(scratch, [board.squareOf('front')], WALLS_ONLY).searchUntil((square) => {
    if (squares[square] === SPAM) unmet--;
    return unmet === 0;
  });
  return unmet;
}
