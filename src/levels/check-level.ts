import { gridHint, paddedGridOf } from '../board/grid.js';
import type { IndexedLevel } from '../board/indexed-level.js';
import { badArgument, isObject } from '../support/checks.js';
import { checkLevelData } from './level-data.js';
import { readLevel } from './reader/parse-level.js';

/** Checks any LevelSource. The result may borrow the source's grid. */
export function checkLevel(source: unknown): IndexedLevel {
  if (typeof source === 'string') return readLevel(source);
  const level =
    isObject(source) && typeof source.toLevel === 'function' ? source.toLevel() : source;
  if (isObject(level) && typeof level.toBytes === 'function') return { grid: paddedGridOf(level) };
  if (isObject(level) && level.grid !== undefined) return checkLevelData(level);
  const allowed = 'level text, a grid, a world, a maze or { grid, … }';
  const isSnapshot = isObject(level) && 'format' in level;
  const hint = isSnapshot ? 'Open a saved world with DescWorld.fromSnapshot.' : gridHint(level);
  throw badArgument('the level', allowed, level, hint);
}
