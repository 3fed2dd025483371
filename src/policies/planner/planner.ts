import { reposition } from '../reposition.js';
import type { Decision, Situation } from '../strategy.js';
import { CLEAR_METHODS } from './clear/methods.js';
import { FILL_METHODS } from './fill/methods.js';

/**
 * Plays to eat everything: with respawn that fills the room, and without it clears the level. It
 * asks its methods in order, and follows the first that is sure. Failing that it takes the first
 * fallback, and failing that it plays as `reposition`.
 */
export function planner(situation: Situation): Decision {
  let fallback: Decision | undefined;
  for (const method of situation.respawn ? FILL_METHODS : CLEAR_METHODS) {
    const proposal = method(situation);
    if (proposal === undefined) continue;
    if (!proposal.isFallback) return proposal.decision;
    fallback ??= proposal.decision;
  }
  return fallback ?? reposition(situation);
}
