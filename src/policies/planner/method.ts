import type { Decision, Situation } from '../strategy.js';

export interface Proposal {
  readonly decision: Decision;
  /** Set where the decision may leave spam behind, so that later methods get their turn first. */
  readonly isFallback?: boolean;
}

/** One of the planner's ways to play. It gives `undefined` on a board that it is not for. */
export type Method = (situation: Situation) => Proposal | undefined;
