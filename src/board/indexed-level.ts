import type { Head } from './move.js';
import type { PaddedGrid, SquareIndex } from './padded-grid.js';

/** A level inside the library: checked, and with indexes for points. Its grid may be borrowed. */
export interface IndexedLevel {
  readonly grid: PaddedGrid;
  /** Front first. */
  readonly body?: readonly SquareIndex[] | undefined;
  readonly dominant?: Head | undefined;
  readonly start?: SquareIndex | undefined;
  readonly finish?: SquareIndex | undefined;
}
