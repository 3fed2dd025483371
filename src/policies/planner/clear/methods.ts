import type { Method } from '../method.js';
import { searchRollouts } from './rollout-search.js';
import { sweepRows } from './row-sweep.js';

/** The planner's methods without respawn, in the order in which it asks them. */
export const CLEAR_METHODS: readonly Method[] = [searchRollouts, sweepRows];
