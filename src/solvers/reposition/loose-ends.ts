import type { Position } from '../../board/indexed-level.js';
import type { Head } from '../../board/move.js';
import { type Search, searchOn, WALLS_ONLY } from '../../pathfinding/grid-bfs.js';

/**
 * The parts of the body that can move while no head has a direct path. Each list runs from a head
 * to its anchor: the first cell that has a direct path itself.
 *
 * An anchor cannot move until it is a head, and then the DESC is free. So all between the anchors
 * is fixed, each move passes one cell from one end to the other, and the goal is to use an end up.
 */
export interface LooseEnds {
  readonly front: readonly number[];
  readonly back: readonly number[];
}

/** `undefined` if no cell has a direct path, and so no head ever will. */
export function findLooseEnds({ grid, body }: Position): LooseEnds | undefined {
  if (grid.spam === 0) return undefined;
  const search = searchOn(grid);
  const front = cellsUpToAnchor(search, body);
  const back = front && cellsUpToAnchor(search, [...body].reverse());
  return front && back && { front, back };
}

function cellsUpToAnchor(search: Search, cells: readonly number[]): number[] | undefined {
  search.begin(WALLS_ONLY, cells);
  const anchor = cells.findIndex((cell) => {
    // The depth only rises, so a pocket without spam is flooded once, however many cells touch it.
    search.resumeFrom(cell, search.depth);
    return search.spreadToSpam() >= 0;
  });
  return anchor < 0 ? undefined : cells.slice(0, anchor + 1);
}

/**
 * Whether one end could ever hold the cells of both, as it must for the other to be used up. A path
 * alternates between the colors of a checkerboard, so its pocket needs enough squares of each.
 */
export function couldHoldBoth({ grid, body }: Position, ends: LooseEnds, head: Head): boolean {
  const fixed = body.slice(ends.front.length - 1, body.length - ends.back.length + 1);
  const search = searchOn(grid).begin(WALLS_ONLY, fixed);
  // The cell beside the anchor stays where it is for as long as the end has any length.
  search.addStart(ends[head][ends[head].length - 2]);
  const others = body.length - fixed.length - 1;
  const lacking = [Math.floor(others / 2), Math.ceil(others / 2)];
  while (lacking[0] > 0 || lacking[1] > 0) {
    if (!search.nextLayer()) return false;
    lacking[search.depth % 2] -= search.layerEnd - search.layerStart;
  }
  return true;
}
