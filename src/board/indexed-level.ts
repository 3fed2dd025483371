import type { Head } from './move.js';
import type { PaddedGrid } from './padded-grid.js';

/**
 * A level that has been checked, with indexes for points. The grid may be borrowed: read only.
 */
export interface IndexedLevel {
  readonly grid: PaddedGrid;
  /** Front first. */
  readonly body?: readonly number[] | undefined;
  readonly dominant?: Head | undefined;
  readonly start?: number | undefined;
  readonly finish?: number | undefined;
}

/** A DESC on a grid that need not know of it. */
export interface Position extends IndexedLevel {
  readonly body: readonly number[];
  readonly dominant: Head;
}
