import { reposition } from '../reposition/reposition.js';
import type { Decision, Situation } from '../strategy.js';
import { WorkMeter } from '../work-meter.js';
import { planClearing } from './clear/plan-clearing.js';
import { keepToLoop } from './fill/keep-to-loop.js';

/**
 * Plays to eat everything. With respawn it tries to fill the room, and without it to clear the
 * level.
 */
export function planner(situation: Situation): Decision {
  return situation.respawn ? fill(situation) : clear(situation);
}

function fill(situation: Situation): Decision {
  return keepToLoop(situation) ?? reposition(situation);
}

function clear({ board, scratch, maxPositions }: Situation): Decision {
  const plans = planClearing(board, scratch, maxPositions, new WorkMeter());
  return typeof plans === 'string' ? plans : { plans };
}
