import type { ReadonlyDesc } from '../board/desc.js';
import { type Grid, type ReadonlyGrid, toPublicGrid } from '../board/grid.js';
import type { IndexedLevel } from '../board/indexed-level.js';
import type { Head } from '../board/move.js';
import type { Point } from '../board/point.js';

/**
 * A grid and what stands on it, checked by whatever is given it. It survives `JSON.stringify` and
 * `JSON.parse` whole. It may also carry text or numbers of your own, such as a name.
 *
 * @category Levels
 */
export interface Level {
  /** The walls and the spam. */
  readonly grid: ReadonlyGrid;
  /** The DESC's cells, front first. */
  readonly body?: readonly Point[] | undefined;
  /** The head that moved last, which wins ties. Default `'front'`. */
  readonly dominant?: Head | undefined;
  /** Where a path begins, or the front head of a level with no `body`. */
  readonly start?: Point | undefined;
  /** Where a path ends. */
  readonly finish?: Point | undefined;
}

/**
 * What is taken wherever a level is. A string is native text or a level's JSON: read any other with
 * {@link parseLevel}. In `{ grid, desc }`, the DESC is the body. A world or a maze gives its own level.
 *
 * @category Levels
 */
export type LevelSource =
  | Level
  | {
      /** The walls and the spam. */
      readonly grid: ReadonlyGrid;
      /** The body, and its dominant head. */
      readonly desc: ReadonlyDesc;
    }
  | ReadonlyGrid
  | string
  | {
      /** The level as it stands. */
      toLevel(): Level;
    };

/** The level as users see it. Its Grid takes over the storage, without a copy. */
export function toPublicLevel(level: IndexedLevel): Level & { readonly grid: Grid } {
  const { grid, body, dominant, start, finish } = level;
  return {
    grid: toPublicGrid(grid),
    ...(body !== undefined && { body: body.map((cell) => grid.pointAt(cell)) }),
    ...(dominant !== undefined && { dominant }),
    ...(start !== undefined && { start: grid.pointAt(start) }),
    ...(finish !== undefined && { finish: grid.pointAt(finish) }),
  };
}
