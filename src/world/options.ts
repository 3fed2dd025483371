import type { Move } from '../board/move.js';
import type { Point } from '../board/point.js';
import { POLICY_NAMES, type PolicyName } from '../policies/built-in.js';
import {
  badArgument,
  checkBoolean,
  checkLimit,
  checkOptions,
  describe,
  optional,
} from '../support/checks.js';
import { checkSeed } from '../support/random.js';
import type { ReadonlyWorld } from './readonly-world.js';

/**
 * A player of your own. It returns a legal move, or `undefined` to say that it is stuck.
 *
 * It is given the real world, which it may not change. To look ahead it makes
 * `new DescWorld(world, { history: true })`, a copy of the board that knows nothing of future draws.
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
export type Policy = (world: ReadonlyWorld) => Move | undefined;

/**
 * How a world plays.
 *
 * @category World
 */
export interface WorldOptions {
  /**
   * What chooses each move: a built-in policy, or a {@link Policy} of your own. Yours may also
   * return an index into {@link MOVES}. Default `'reposition'`.
   */
  readonly policy?:
    | PolicyName
    | ((
        world: ReadonlyWorld & {
          readonly desc: { at(index: number): Point | undefined };
          hash(): string;
          observeBody(into?: Int32Array | undefined): Int32Array;
        },
      ) => Move | number | undefined)
    | undefined;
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

/** The `policy` option, once it is given. */
export type AnyPolicy = NonNullable<WorldOptions['policy']>;

/** Returns a copy, in which what was left out is still `undefined`. */
export function checkWorldOptions(options: unknown): WorldOptions {
  const { policy, budget, respawn, seed, history } = checkOptions(options);
  return {
    policy: optional(policy, 'policy', checkPolicy),
    budget: optional(budget, 'budget', checkLimit),
    respawn: optional(respawn, 'respawn', checkBoolean),
    seed: optional(seed, 'seed', checkSeed),
    history: optional(history, 'history', checkBoolean),
  };
}

function checkPolicy(value: unknown, name: string): AnyPolicy {
  if (typeof value === 'function') return value as Policy;
  if (POLICY_NAMES.includes(value as PolicyName)) return value as PolicyName;
  throw badArgument(name, `${POLICY_NAMES.map(describe).join(', ')} or a function`, value);
}
