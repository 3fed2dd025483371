import { gridHint, paddedGridOf } from '../board/grid.js';
import type { IndexedLevel } from '../board/indexed-level.js';
import { badArgument, isObject } from '../support/checks.js';
import { checkLevelData } from './level-data.js';
import { isSnapshot, parseObject, readLevelJson, USE_FROM_SNAPSHOT } from './read-json.js';
import { readNative } from './read-native.js';
import { checkTextLength } from './text-error.js';

const USE_GRID = 'It has no grid. An empty one is new Grid(width, height).';

/** Checks any LevelSource. The result may borrow the source's grid. */
export function checkLevel(source: unknown): IndexedLevel {
  if (typeof source === 'string') {
    checkTextLength(source.length);
    const fields = parseObject(source);
    if (fields === undefined) return readNative(source);
    return isSnapshot(fields) ? checkLevel(fields) : readLevelJson(source, fields);
  }
  const level =
    isObject(source) && typeof source.toLevel === 'function' ? source.toLevel() : source;
  if (isObject(level) && typeof level.toBytes === 'function') return { grid: paddedGridOf(level) };
  if (isObject(level) && level.grid !== undefined) return checkLevelData(level);
  const isSaved = isObject(level) && isSnapshot(level);
  const hint = gridHint(level) ?? (isSaved ? `${USE_FROM_SNAPSHOT}.` : USE_GRID);
  throw badArgument('the level', 'level text, a grid, a world, a maze or { grid, … }', level, hint);
}
