import type { PaddedGrid } from '../board/padded-grid.js';
import { Scratch } from './scratch.js';

/** Weak, so that the memory goes when its grid does. */
const cache = new WeakMap<PaddedGrid, { idle: Scratch | undefined }>();

/**
 * Lends out a grid's scratch memory for one public call, so that users need no set-up call. Only
 * public functions use this cache. The code that they call is handed the scratch as an argument.
 *
 * A user's goal test may start a second search of the same grid, in the middle of the first. The
 * second search finds the memory lent out, and gets new memory of its own.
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
