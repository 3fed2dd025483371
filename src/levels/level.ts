import { type Grid, gridOn, type ReadonlyGrid } from '../board/grid.js';
import type { Layout } from '../board/layout.js';
import type { Head } from '../board/move.js';
import type { Point } from '../board/point.js';

/**
 * A grid and what stands on it: plain data, checked by whatever is given it.
 *
 * @category Levels
 */
export interface Level {
  /** The walls and the spam. */
  readonly grid: ReadonlyGrid;
  /** The DESC's cells, front first. */
  readonly body?: readonly Point[] | undefined;
  /** The head that moved last. Default `'front'`. Level text does not hold it. */
  readonly dominant?: Head | undefined;
  /** Where a path begins, or the front head of a level with no `body`. */
  readonly start?: Point | undefined;
  /** Where a path ends. */
  readonly finish?: Point | undefined;
}

/**
 * What is taken wherever a level is. A string goes through {@link parseLevel}; a world or a maze
 * gives its own level.
 *
 * @category Levels
 */
export type LevelSource =
  | Level
  | ReadonlyGrid
  | string
  | {
      /** The level as it stands. */
      toLevel(): Level;
    };

/** The level's grid takes over the layout's terrain. */
export function levelOn(layout: Layout): Level & { readonly grid: Grid } {
  const { terrain, body, dominant, start, finish } = layout;
  return {
    grid: gridOn(terrain),
    ...(body !== undefined && { body: body.map((cell) => terrain.pointAt(cell)) }),
    ...(dominant !== undefined && { dominant }),
    ...(start !== undefined && { start: terrain.pointAt(start) }),
    ...(finish !== undefined && { finish: terrain.pointAt(finish) }),
  };
}
