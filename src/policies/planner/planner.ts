import { planClearing } from '../../solvers/clear/plan-clearing.js';
import { WorkMeter } from '../../solvers/work-meter.js';
import { reposition } from '../reposition.js';
import type { Decision, Situation } from '../strategy.js';
import { driveInLanes } from './lanes/drive.js';
import { keepToLoop } from './loop/keep-to-loop.js';

/**
 * Plays to eat everything. With respawn it tries to fill the room, and without it to clear the
 * level.
 */
export function planner(situation: Situation): Decision {
  return situation.respawn ? fill(situation) : clear(situation);
}

/** Lanes are for a board without walls, and a loop for any room that has a long one. */
function fill(situation: Situation): Decision {
  const inLanes = driveInLanes(situation);
  if (inLanes !== undefined && !inLanes.isRisky) return inLanes;
  return keepToLoop(situation) ?? inLanes ?? reposition(situation);
}

function clear({ board, scratch, maxPositions }: Situation): Decision {
  const plan = planClearing(board, scratch, maxPositions, new WorkMeter());
  return typeof plan === 'string' ? plan : { segments: plan };
}
