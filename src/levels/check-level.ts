import { locateBody } from '../board/chain.js';
import { terrainOf } from '../board/grid.js';
import type { Layout } from '../board/layout.js';
import { checkHead } from '../board/move.js';
import { badArgument, isObject, optional } from '../support/checks.js';
import { refusingAs } from '../support/errors.js';
import { readLayout } from './reader/parse-level.js';

/** Checks any LevelSource. The layout may borrow the source's terrain. */
export function checkLevel(source: unknown): Layout {
  if (typeof source === 'string') return readLayout(source);
  const level =
    isObject(source) && typeof source.toLevel === 'function' ? source.toLevel() : source;
  if (isObject(level) && typeof level.toBytes === 'function') return { terrain: terrainOf(level) };
  if (!isObject(level) || level.grid === undefined) {
    throw badArgument('the level', 'level text, a grid, a world, a maze or { grid, … }', level);
  }
  const terrain = terrainOf(level.grid);
  const locate = (point: unknown, name: string): number => terrain.locate(point, name);
  return {
    terrain,
    body: optional(level.body, 'the body', (body, name) =>
      refusingAs('bad-level', 'broken level', () => locateBody(terrain, body, name)),
    ),
    dominant: optional(level.dominant, 'dominant', checkHead),
    start: optional(level.start, 'start', locate),
    finish: optional(level.finish, 'finish', locate),
  };
}
