import { toLetters } from '../../board/move-text.js';
import { startingBody } from '../../board/start.js';
import type { GameState } from '../state.js';
import { checksumOf, type Fields, FORMAT, type Snapshot } from './format.js';
import { packBody, packLoop, packSquares } from './packing.js';

export function writeSnapshot(state: GameState): Snapshot & Fields & { checksum: number } {
  const { grid, dominant = 'front' } = state.level;
  const { plans, stopReason, shown, memory } = state.decided;
  const body = startingBody(state.level);
  const fields: Fields = {
    width: grid.width,
    height: grid.height,
    squares: packSquares(grid),
    front: grid.pointAt(body[0]),
    body: packBody(grid, body),
    dominant,
    steps: state.steps,
    eaten: state.eaten,
    verdict: stopReason ?? 'none',
    policy: typeof state.policy === 'string' ? state.policy : 'custom',
    budget: state.budget,
    respawn: state.respawn,
    random: state.random,
    plan: plans.map(({ moves, repositioning }) => ({ moves: toLetters(moves), repositioning })),
    ...(memory && { loop: packLoop(memory) }),
    ...(typeof shown === 'object' && { planShown: true }),
  };
  return { format: FORMAT, ...fields, checksum: checksumOf(fields) };
}
