import { locateBody } from '../board/check-body.js';
import { paddedGridOf } from '../board/grid.js';
import type { IndexedLevel } from '../board/indexed-level.js';
import { checkHead } from '../board/move.js';
import { badArgument, isObject, optional } from '../support/checks.js';
import { refusingAs } from '../support/errors.js';
import { readLevel } from './reader/parse-level.js';

/** Checks any LevelSource. The level may borrow the source's grid. */
export function checkLevel(source: unknown): IndexedLevel {
  if (typeof source === 'string') return readLevel(source);
  const level =
    isObject(source) && typeof source.toLevel === 'function' ? source.toLevel() : source;
  if (isObject(level) && typeof level.toBytes === 'function') return { grid: paddedGridOf(level) };
  if (!isObject(level) || level.grid === undefined) {
    throw badArgument('the level', 'level text, a grid, a world, a maze or { grid, … }', level);
  }
  const grid = paddedGridOf(level.grid);
  const locate = (point: unknown, name: string): number => grid.locate(point, name);
  return {
    grid,
    body: optional(level.body, 'the body', (body, name) =>
      refusingAs('bad-level', 'broken level', () => locateBody(grid, body, name)),
    ),
    dominant: optional(level.dominant, 'dominant', checkHead),
    start: optional(level.start, 'start', locate),
    finish: optional(level.finish, 'finish', locate),
  };
}
