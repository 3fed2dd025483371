import type { Head } from '../../board/move.js';
import type { Point } from '../../board/point.js';
import type { PolicyName } from '../../policies/built-in.js';
import type { StopReason } from '../../policies/strategy.js';
import { hashText } from '../../support/hash.js';

/**
 * A saved world: plain JSON data, which this and every later release can open. The fields besides
 * `format` are the library's own, and a snapshot in which any has been changed is refused.
 *
 * @category World
 */
export interface Snapshot {
  /** The version of the format. This release writes 3, and reads 1 to 3. */
  readonly format: number;
}

export const FORMAT = 3;

/**
 * What a snapshot holds. It is stored data: a change needs a new format, and a migration. Each
 * format so far has only added a field that may be missing: `loop` in 2, and `planShown` in 3.
 */
export interface Fields {
  readonly width: number;
  readonly height: number;
  readonly squares: string;
  readonly front: Point;
  readonly body: string;
  readonly dominant: Head;
  readonly steps: number;
  readonly eaten: number;
  readonly verdict: StopReason | 'none';
  readonly policy: PolicyName | 'custom';
  readonly budget: number;
  readonly respawn: boolean;
  readonly random: readonly number[];
  readonly plan: readonly { readonly moves: string; readonly repositioning: boolean }[];
  /** The planner's memory: a square of its loop, and the moves from there around and back. */
  readonly loop?: { readonly start: Point; readonly moves: string };
  /** `plan()` has shown a plan that is not yet begun. The policy makes it again on loading. */
  readonly planShown?: true;
}

/**
 * Catches damage that no check of a single field could, such as a plan that is legal but not the
 * policy's. It is no defense against forgery. Some stores reorder keys, so the order is its own.
 */
export function checksumOf(fields: Fields): number {
  const { width, height, squares, front, body, dominant, steps, eaten } = fields;
  const { verdict, policy, budget, respawn, random, plan, loop, planShown } = fields;
  const board = [width, height, squares, front.x, front.y, body, dominant];
  const plans = plan.map(({ moves, repositioning }) => [moves, repositioning]);
  const values = [board, steps, eaten, verdict, policy, budget, respawn, random, plans];
  if (loop !== undefined) values.push([loop.start.x, loop.start.y, loop.moves]);
  if (planShown) values.push(true);
  return hashText(JSON.stringify(values)) >>> 0;
}
