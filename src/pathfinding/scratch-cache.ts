import type { PaddedGrid } from '../board/padded-grid.js';
import { Scratch } from './scratch.js';

/** Weak, so that the memory goes when its grid does. */
const cache = new WeakMap<PaddedGrid, { idle: Scratch | undefined }>();

/**
 * Lends out a grid's scratch memory for the length of one public call, so that users need no set-up
 * call. Only the public edge uses this; everything below it is handed its scratch.
 *
 * A user's goal test may search the same grid in the middle of a search. It then finds the memory
 * lent out, and gets its own.
 */
export function withScratch<T>(grid: PaddedGrid, use: (scratch: Scratch) => T): T {
  let slot = cache.get(grid);
  if (slot === undefined) {
    slot = { idle: undefined };
    cache.set(grid, slot);
  }
  const scratch = slot.idle ?? new Scratch(grid);
  slot.idle = undefined;
  try {
    return use(scratch);
  } finally {
    slot.idle ??= scratch;
  }
}
