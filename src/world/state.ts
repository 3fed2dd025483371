import type { IndexedLevel } from '../board/indexed-level.js';
import type { Memory } from '../policies/memory.js';
import type { Decision } from '../policies/strategy.js';
import type { PlanSegment, StopReason } from '../solvers/next-segment.js';
import { DEFAULT_MAX_POSITIONS } from '../solvers/reposition/find-reposition.js';
import { seededRandom } from '../support/random.js';
import type { AnyPolicy, WorldOptions } from './options.js';

/** All that a world's future depends on, as data. */
export interface GameState {
  readonly level: IndexedLevel;
  readonly steps: number;
  readonly eaten: number;
  readonly budget: number;
  readonly respawn: boolean;
  readonly stopReason: StopReason | undefined;
  readonly policy: AnyPolicy;
  /** The state of the generator that places spam. */
  readonly random: readonly number[];
  /** What a built-in policy has planned and not yet done. */
  readonly segments: readonly PlanSegment[];
  readonly memory?: Memory | undefined;
  /** A clone keeps these two, and a snapshot does not. */
  readonly shown?: Decision | undefined;
  readonly history?: boolean | undefined;
}

export function startingState(level: IndexedLevel, options: WorldOptions): GameState {
  const {
    policy = 'reposition',
    budget = DEFAULT_MAX_POSITIONS,
    respawn = false,
    seed = 0,
  } = options;
  const random = drawsFor(seed);
  return {
    level,
    steps: 0,
    eaten: 0,
    stopReason: undefined,
    policy,
    budget,
    respawn,
    random,
    segments: [],
    history: options.history,
  };
}

/** Options that are given replace the state's own. */
export function withOptions(state: GameState, options: WorldOptions): GameState {
  const { policy = state.policy, budget = state.budget, respawn = state.respawn, seed } = options;
  const triesAgain = options.policy !== undefined || options.budget !== undefined;
  // The planner uses other methods with respawn than without, so its old plan is of no use.
  const replans = triesAgain || (policy === 'planner' && respawn !== state.respawn);
  return {
    ...state,
    policy,
    budget,
    respawn,
    random: seed === undefined ? state.random : drawsFor(seed),
    stopReason: triesAgain ? undefined : state.stopReason,
    segments: replans ? [] : state.segments,
    shown: replans ? undefined : state.shown,
    history: options.history ?? state.history,
    memory: replans ? undefined : state.memory,
  };
}

function drawsFor(seed: number): readonly number[] {
  return seededRandom(seed, 'world').state;
}
