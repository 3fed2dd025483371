import { greedy } from './greedy/greedy.js';
import { planner } from './planner/planner.js';
import { reposition } from './reposition/reposition.js';
import type { Strategy } from './strategy.js';

/**
 * A built-in policy.
 *
 * | Name | Plays |
 * | --- | --- |
 * | `'greedy'` | Takes a shortest direct path to spam, from either head. With no such path, it is stuck. |
 * | `'reposition'` | Plays as `'greedy'`. With no direct path, it makes the fewest moves that give one. |
 * | `'planner'` | Tries to eat everything, and takes longer paths to do so. |
 *
 * @category World
 */
export type PolicyName = 'greedy' | 'reposition' | 'planner';

export const POLICY_NAMES: readonly PolicyName[] = ['greedy', 'reposition', 'planner'];

export const STRATEGIES: Readonly<Record<PolicyName, Strategy>> = { greedy, reposition, planner };
