import type { IndexedLevel } from '../board/indexed-level.js';
import type { PolicyName } from '../policies/built-in.js';
import { DEFAULT_MAX_POSITIONS } from '../policies/reposition/find-reposition.js';
import { seededRandom } from '../support/random.js';
import type { Policy, WorldOptions } from './options.js';
import type { Decided } from './plan-keeper.js';

/** All that a world's future depends on, as data. */
export interface GameState {
  readonly level: IndexedLevel;
  readonly steps: number;
  readonly eaten: number;
  readonly budget: number;
  readonly respawn: boolean;
  readonly policy: PolicyName | Policy;
  /** The state of the generator that places spam. */
  readonly random: readonly number[];
  readonly decided: Decided;
  /** A clone keeps this, and a snapshot does not. */
  readonly history?: boolean | undefined;
}

export function startingState(level: IndexedLevel, options: WorldOptions): GameState {
  const { policy = 'reposition', budget = DEFAULT_MAX_POSITIONS, respawn = false } = options;
  const { seed = 0, history } = options;
  const random = drawsFor(seed);
  const decided = { plans: [] };
  return { level, steps: 0, eaten: 0, policy, budget, respawn, random, decided, history };
}

/** Options that are given replace the state's own. */
export function withOptions(state: GameState, options: WorldOptions): GameState {
  const { policy = state.policy, budget = state.budget, respawn = state.respawn, seed } = options;
  let { decided } = state;
  if (options.policy !== undefined || options.budget !== undefined) {
    decided = { plans: [] };
  } else if (policy === 'planner' && respawn !== state.respawn) {
    // The planner uses other methods with respawn than without, so its old plans are of no use.
    decided = { plans: [], stopReason: decided.stopReason };
  }
  const random = seed === undefined ? state.random : drawsFor(seed);
  const history = options.history ?? state.history;
  return { ...state, policy, budget, respawn, random, decided, history };
}

function drawsFor(seed: number): readonly number[] {
  return seededRandom(seed, 'world').state;
}
