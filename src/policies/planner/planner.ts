import type { Board } from '../../board/board.js';
import { reposition } from '../reposition.js';
import type { Decision, Settings } from '../strategy.js';
import { rehearse } from './clear/rollout-search.js';
import { sweep } from './clear/row-sweep.js';
import { driveInLanes } from './fill/drive.js';

/**
 * Plays to eat everything. The board decides the method:
 *
 * | Board | Method | Why it is safe |
 * | --- | --- | --- |
 * | Respawn, no walls | Lanes | The body always lies on a cycle through the whole board. |
 * | Respawn, walls | `reposition` | It makes no promise. |
 * | No respawn | Rehearsal | The first attempt is `reposition`'s own game. |
 * | No respawn or walls, and no attempt got to the last spam | Sweep | It never goes back. |
 */
export function planner(board: Board, settings: Settings): Decision {
  if (settings.respawn) return driveInLanes(board) ?? reposition(board, settings);
  const { decision, clears } = rehearse(board, settings);
  return clears ? decision : (sweep(board) ?? decision);
}
