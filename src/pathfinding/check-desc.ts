import { locateBody } from '../board/check-body.js';
import { paddedGridOf } from '../board/grid.js';
import type { Position } from '../board/indexed-level.js';
import { checkHead } from '../board/move.js';
import { badArgument, isObject } from '../support/checks.js';

export function checkPosition(publicGrid: unknown, desc: unknown): Position {
  const grid = paddedGridOf(publicGrid);
  if (!isObject(desc) || Array.isArray(desc)) {
    throw badArgument('desc', "a Desc, such as a world's desc or new Desc(level.body)", desc);
  }
  const dominant = checkHead(desc.dominant, 'desc.dominant');
  return { grid, body: locateBody(grid, desc, 'desc'), dominant };
}
