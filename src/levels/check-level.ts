import { gridHint, paddedGridOf } from '../board/grid.js';
import type { IndexedLevel } from '../board/indexed-level.js';
import { badArgument, isObject } from '../support/checks.js';
import { checkLevelData } from './level-data.js';
import { readLevel } from './reader/parse-level.js';

/** What JSON.stringify makes of a world. The reader would only find that it has no rows. */
const SNAPSHOT_TEXT = /^\{\s*"format": ?\d+,\s*"width": ?\d+,\s*"height": ?\d+,\s*"squares": ?"/;

/** Checks any LevelSource. The result may borrow the source's grid. */
export function checkLevel(source: unknown): IndexedLevel {
  if (typeof source === 'string' && !SNAPSHOT_TEXT.test(source)) return readLevel(source);
  const level =
    isObject(source) && typeof source.toLevel === 'function' ? source.toLevel() : source;
  if (isObject(level) && typeof level.toBytes === 'function') return { grid: paddedGridOf(level) };
  if (isObject(level) && level.grid !== undefined) return checkLevelData(level);
  let hint = gridHint(level);
  if (isObject(level)) hint ??= 'It has no grid.';
  const isSnapshot = isObject(level) ? 'format' in level : typeof level === 'string';
  if (isSnapshot) hint = 'Open a saved world with DescWorld.fromSnapshot.';
  throw badArgument('the level', 'level text, a grid, a world, a maze or { grid, … }', level, hint);
}
