import type { Move } from '../board/move.js';
import { POLICY_NAMES, type PolicyName } from '../policies/built-in.js';
import {
  badArgument,
  checkBoolean,
  checkLimit,
  checkOptions,
  describe,
  isObject,
  optional,
} from '../support/checks.js';
import { checkSeed } from '../support/random.js';
import type { ReadonlyWorld } from './readonly-world.js';

/**
 * A player of your own. It returns a legal move or its index in {@link MOVES}, or `undefined` to say
 * that it is stuck.
 *
 * It is given the real world, which it may not change. To look ahead, it plays on
 * `world.clone({ history: true })`. That copy keeps the rules, but draws spam of its own.
 *
 * @example
 * ```js
 * import { DescWorld } from 'desc-sim';
 *
 * const game = new DescWorld('>@..$', { policy: (world) => world.legalMoves()[0] });
 * console.log(game.run().steps); // 3
 * ```
 *
 * @category World
 */
export type Policy = (world: ReadonlyWorld) => Move | number | undefined;

/**
 * How a world plays.
 *
 * @category World
 */
export interface WorldOptions {
  /** What chooses each move: a built-in policy, or one of your own. Default `'reposition'`. */
  readonly policy?: PolicyName | Policy | undefined;
  /** Most positions for each repositioning search. Default 200,000. */
  readonly budget?: number | undefined;
  /** Whether new spam appears after each meal. Default `false`. */
  readonly respawn?: boolean | undefined;
  /** Any safe integer; it fixes each random choice. Default 0: the library reads no clock. */
  readonly seed?: number | undefined;
  /**
   * Whether to remember moves and edits, for {@link DescWorld.undo | undo}. Default `false`. A clone
   * keeps the option but not the past; a snapshot keeps neither.
   */
  readonly history?: boolean | undefined;
}

/**
 * Options for {@link DescWorld.run}.
 *
 * @category World
 */
export interface RunOptions {
  /** Take no step after this many more moves, a listener's included. Default: no limit. */
  readonly maxSteps?: number | undefined;
}

/** Returns a copy, in which what was left out is still `undefined`. */
export function checkWorldOptions(options: unknown): WorldOptions {
  const keys = ['policy', 'budget', 'respawn', 'seed', 'history'] as const;
  const hint =
    isObject(options) && 'legend' in options ? 'A legend is an option of parseLevel.' : undefined;
  const { policy, budget, respawn, seed, history } = checkOptions(options, keys, hint);
  return {
    policy: optional(policy, 'policy', checkPolicy),
    budget: optional(budget, 'budget', checkLimit),
    respawn: optional(respawn, 'respawn', checkBoolean),
    seed: optional(seed, 'seed', checkSeed),
    history: optional(history, 'history', checkBoolean),
  };
}

function checkPolicy(value: unknown, name: string): PolicyName | Policy {
  if (typeof value === 'function') return value as Policy;
  if (POLICY_NAMES.includes(value as PolicyName)) return value as PolicyName;
  throw badArgument(name, `${POLICY_NAMES.map(describe).join(', ')} or a function`, value);
}
