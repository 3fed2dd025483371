import { toLetters } from '../../board/move-text.js';
import { startingBody } from '../../board/start.js';
import type { Game } from '../game.js';
import { checksumOf, type Fields, formatOf, type Snapshot } from './format.js';
import { packBody, packLoop, packSquares } from './packing.js';

export function writeSnapshot(game: Game): Snapshot & Fields & { checksum: number } {
  const { state } = game;
  const { grid, desc } = game.board;
  const fields: Fields = {
    width: grid.width,
    height: grid.height,
    squares: packSquares(grid),
    front: desc.front,
    // Reuse the state's list of the body's squares. A second copy of a huge body might not fit.
    body: packBody(grid, startingBody(state.level)),
    dominant: desc.dominant,
    steps: state.steps,
    eaten: state.eaten,
    verdict: state.stopReason ?? 'none',
    policy: typeof state.policy === 'string' ? state.policy : 'custom',
    budget: state.budget,
    respawn: state.respawn,
    random: state.random,
    plan: state.segments.map(({ moves, repositioning }) => ({
      moves: toLetters(moves),
      repositioning,
    })),
    ...(state.memory && { loop: packLoop(state.memory) }),
  };
  return { format: formatOf(fields), ...fields, checksum: checksumOf(fields) };
}
