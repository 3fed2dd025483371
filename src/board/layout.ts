import type { Head } from './move.js';
import type { Terrain } from './terrain.js';

/**
 * A level that has been checked, with indexes for points. The terrain may be borrowed: read only.
 */
export interface Layout {
  readonly terrain: Terrain;
  /** Front first. */
  readonly body?: readonly number[] | undefined;
  readonly dominant?: Head | undefined;
  readonly start?: number | undefined;
  readonly finish?: number | undefined;
}

/** A DESC on a terrain that need not know of it. */
export interface Position extends Layout {
  readonly body: readonly number[];
  readonly dominant: Head;
}
