import type { Board } from '../board/board.js';
import { checkMoveOrIndex, type MoveIndex, toMove } from '../board/move.js';
import { formatPoint } from '../board/point.js';
import { DescError } from '../support/errors.js';

/** Checks what a user's policy returned. */
export function checkAnswer(answer: unknown, board: Board): MoveIndex | 'stuck' {
  if (answer === undefined) return 'stuck';
  const move = checkMoveOrIndex(answer, "a policy's answer");
  if (board.isLegal(move)) return move;
  const { head, direction } = toMove(move);
  const chosen = `the ${head} head, at ${formatPoint(board.desc[head])}, cannot go ${direction}`;
  throw new DescError('illegal-move', `a policy must return one of legalMoves(), but ${chosen}`);
}
