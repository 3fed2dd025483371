import { greedy } from './greedy.js';
import { planner } from './planner/planner.js';
import { reposition } from './reposition.js';
import type { Strategy } from './strategy.js';

/**
 * A built-in policy.
 *
 * | Name | Plays |
 * | --- | --- |
 * | `'greedy'` | The first move of a shortest direct path to spam, from either head. |
 * | `'reposition'` | The same; with no direct path, the fewest moves that give one. |
 * | `'planner'` | To eat everything, taking longer ways to do so. |
 *
 * @category World
 */
export type PolicyName = 'greedy' | 'reposition' | 'planner';

export const POLICY_NAMES: readonly PolicyName[] = ['greedy', 'reposition', 'planner'];

export const STRATEGIES: Readonly<Record<PolicyName, Strategy>> = { greedy, reposition, planner };
