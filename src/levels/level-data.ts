import { locateBody } from '../board/check-body.js';
import { paddedGridOf } from '../board/grid.js';
import type { IndexedLevel } from '../board/indexed-level.js';
import { checkHead } from '../board/move.js';
import { gridFromNativeText } from '../board/native-text.js';
import type { SquareIndex } from '../board/padded-grid.js';
import { optional } from '../support/checks.js';
import { refusingAs } from '../support/errors.js';

/** Checks `{ grid, body, … }`. After a trip through JSON, its grid is native text. */
export function checkLevelData(level: Record<PropertyKey, unknown>): IndexedLevel {
  const grid =
    typeof level.grid === 'string' ? gridFromNativeText(level.grid) : paddedGridOf(level.grid);
  const locate = (point: unknown, name: string): SquareIndex => grid.locate(point, name);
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
