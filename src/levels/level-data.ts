import { dominantOf, locateBody } from '../board/check-body.js';
import { paddedGridOf } from '../board/grid.js';
import type { IndexedLevel } from '../board/indexed-level.js';
import type { PaddedGrid, SquareIndex } from '../board/padded-grid.js';
import { badArgument, describe, isObject, optional } from '../support/checks.js';
import { DescError, refusingAs } from '../support/errors.js';
import { readNative } from './read-native.js';

const KEYS = ['grid', 'body', 'dominant', 'start', 'finish'];

/** Checks `{ grid, body, … }`. After a trip through JSON, its grid is native text. */
export function checkLevelData(level: Record<PropertyKey, unknown>): IndexedLevel {
  const grid = typeof level.grid === 'string' ? gridOfJson(level.grid) : paddedGridOf(level.grid);
  if (typeof level.grid !== 'string') checkKeys(level);
  const cells = level.body === undefined && isObject(level.desc) ? level.desc : level.body;
  const locate = (point: unknown, name: string): SquareIndex => grid.locate(point, name);
  return {
    grid,
    body: optional(cells, 'the body', (body, name) =>
      refusingAs('bad-level', 'broken level', () => locateBody(grid, body, name)),
    ),
    dominant: dominantOf(cells, level.dominant),
    start: optional(level.start, 'start', locate),
    finish: optional(level.finish, 'finish', locate),
  };
}

function gridOfJson(text: string): PaddedGrid {
  try {
    // Unlike a level's text, it has no markers, and no blank lines around it.
    if (!/[^.#$\n]|^\n|\n$/.test(text)) return readNative(text).grid;
  } catch (error) {
    if ((error as DescError).code !== 'bad-level') throw error;
  }
  const allowed = 'a Grid, or its JSON: even rows of ".", "#" and "$"';
  throw badArgument('grid', allowed, text, 'Read other text with parseLevel.');
}

/**
 * A level may carry labels of the caller's own, such as a name or a par. Any other key is a misnamed
 * part, or an option in the wrong argument. A level that was stored as JSON may hold anything.
 */
function checkKeys(level: Record<PropertyKey, unknown>): void {
  for (const [key, value] of Object.entries(level)) {
    if (KEYS.includes(key) || (key === 'desc' && level.body === undefined)) continue;
    const isLabel = ['string', 'number', 'undefined'].includes(typeof value);
    if (isLabel && key !== 'policy' && key !== 'budget') continue;
    throw new DescError(
      'bad-argument',
      `${describe(key)} is no part of a level, which has ${KEYS.join(', ')}. Remove it, or pass it among the options.`,
    );
  }
}
