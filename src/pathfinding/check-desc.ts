import { locateBody } from '../board/check-body.js';
import { checkHead, type Head } from '../board/move.js';
import type { PaddedGrid, SquareIndex } from '../board/padded-grid.js';
import { badArgument, isObject } from '../support/checks.js';

/** Checks that a caller's DESC fits on the grid, and gives its squares, front first. */
export function checkDesc(
  grid: PaddedGrid,
  desc: unknown,
): { body: SquareIndex[]; dominant: Head } {
  if (!isObject(desc) || Array.isArray(desc)) {
    throw badArgument('desc', "a Desc, such as a world's desc or new Desc(level.body)", desc);
  }
  const dominant = checkHead(desc.dominant, 'desc.dominant');
  return { body: locateBody(grid, desc, 'desc'), dominant };
}
