import type { Method } from '../method.js';
import { driveInLanes } from './lanes/drive.js';
import { keepToLoop } from './loop/keep-to-loop.js';

/** The planner's methods with respawn, in the order in which it asks them. */
export const FILL_METHODS: readonly Method[] = [driveInLanes, keepToLoop];
