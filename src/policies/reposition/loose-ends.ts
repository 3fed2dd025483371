import type { Head } from '../../board/move.js';
import type { SquareIndex } from '../../board/padded-grid.js';
import { GridBfs, WALLS_ONLY } from '../../pathfinding/grid-bfs.js';
import type { Scratch } from '../../pathfinding/scratch.js';
import { WorkMeter } from '../work-meter.js';

/**
 * The two parts of the body that can move while the DESC is stuck.
 *
 * Count inward from a head to the first cell that has a direct path to spam. That is the head's
 * **anchor**, and the cells before it are its **loose end**. Here one cell, A, is both anchors:
 *
 *     # # # $ # # # # #
 *     . b b A f f f . .       b is the back's loose end, and f the front's
 *
 * A move makes one loose end a cell longer and the other a cell shorter. The anchors, and the cells
 * between them, stay put until one end has shrunk to nothing. Then that end's head stands on its
 * anchor, and the DESC is free. Here the front moves right twice, and the back is on A.
 *
 * The DESC cannot be free any sooner. Each loose end lies in a **pocket**: an area with no spam,
 * which the walls and the unmoving cells seal off.
 */
export interface LooseEnds {
  /** The cells from the front head to its anchor, both included. */
  readonly front: readonly SquareIndex[];
  /** The cells from the back head to its anchor, both included. */
  readonly back: readonly SquareIndex[];
  /** The heads whose loose end might ever shrink to nothing. */
  readonly mayVanish: Readonly<Record<Head, boolean>>;
}

/**
 * It gives `undefined` if no cell of the body has a direct path. Then no head will ever have one.
 */
export function findLooseEnds(
  scratch: Scratch,
  body: readonly SquareIndex[],
  work = new WorkMeter(),
): LooseEnds | undefined {
  function cellsUpToAnchor(cells: readonly SquareIndex[]): SquareIndex[] | undefined {
    const bfs = new GridBfs(scratch, [], WALLS_ONLY, cells);
    const anchor = cells.findIndex((cell) => {
      // One search goes on from cell to cell, so a pocket that many cells touch is flooded once.
      bfs.resumeFrom(cell, bfs.depth);
      return bfs.searchForSpam() !== undefined;
    });
    work.spend(bfs.expanded);
    return anchor < 0 ? undefined : cells.slice(0, anchor + 1);
  }

  /**
   * Whether this end's pocket has room for the cells of both ends. If it has not, the other end can
   * never vanish. Color the grid like a checkerboard. The body's cells lie on black and white by
   * turns, so the pocket needs enough squares of each color:
   *
   *     # # w # #      Beyond the cell s lie 5 squares: 4 white, and only 1 black. So 3 more cells
   *     s w b w #      fit there, on w b w, and 4 never do.
   *     # # w # #
   */
  function hasRoomForBoth(end: readonly SquareIndex[], fixed: readonly SquareIndex[]): boolean {
    // The cell beside the anchor stays where it is for as long as the end has any length.
    const bfs = new GridBfs(scratch, [end[end.length - 2]], WALLS_ONLY, fixed);
    const otherCells = body.length - fixed.length - 1;
    // Squares at even depths have that cell's color, and those at odd depths the other.
    const lacking = [Math.floor(otherCells / 2), Math.ceil(otherCells / 2)];
    const isLacking = (): boolean => lacking[0] > 0 || lacking[1] > 0;
    while (isLacking() && bfs.nextLayer()) lacking[bfs.depth % 2] -= bfs.frontierSize;
    work.spend(bfs.expanded);
    return !isLacking();
  }

  const front = scratch.grid.spam > 0 ? cellsUpToAnchor(body) : undefined;
  const back = front && cellsUpToAnchor([...body].reverse());
  if (front === undefined || back === undefined) return undefined;
  const fixed = body.slice(front.length - 1, body.length - back.length + 1);
  const isFree = front.length === 1 || back.length === 1;
  const mayVanish = {
    front: isFree || hasRoomForBoth(back, fixed),
    back: isFree || hasRoomForBoth(front, fixed),
  };
  return { front, back, mayVanish };
}
