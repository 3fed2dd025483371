import { locateBody } from '../board/chain.js';
import { terrainOf } from '../board/grid.js';
import type { Position } from '../board/layout.js';
import { checkHead } from '../board/move.js';
import { badArgument, isObject } from '../support/checks.js';

export function checkPosition(grid: unknown, desc: unknown): Position {
  const terrain = terrainOf(grid);
  if (!isObject(desc) || Array.isArray(desc)) {
    throw badArgument('desc', "a Desc, such as a world's desc or new Desc(level.body)", desc);
  }
  const dominant = checkHead(desc.dominant, 'desc.dominant');
  return { terrain, body: locateBody(terrain, desc, 'desc'), dominant };
}
