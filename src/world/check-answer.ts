import type { Board } from '../board/board.js';
import { checkMove, type MoveIndex, toMove } from '../board/move.js';
import { formatPoint } from '../board/point.js';
import { DescError } from '../support/errors.js';
import type { Policy } from './options.js';
import type { ReadonlyWorld } from './readonly-world.js';

/** Asks a user's policy, and checks its answer. */
export function askPolicy(policy: Policy, world: ReadonlyWorld, board: Board): MoveIndex | 'stuck' {
  const answer = policy(world);
  if (answer === undefined) return 'stuck';
  const move = checkMove(answer, "a policy's answer");
  if (board.isLegal(move)) return move;
  const { head, direction } = toMove(move);
  const chosen = `the ${head} head, at ${formatPoint(board.desc[head])}, cannot go ${direction}`;
  throw new DescError('illegal-move', `a policy must return one of legalMoves(), but ${chosen}`);
}
