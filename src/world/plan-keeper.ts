import type { MoveIndex } from '../board/move.js';
import type { Memory } from '../policies/memory.js';
import type { Decision, IndexedPlan, StopReason } from '../policies/strategy.js';

/** What a policy has decided, as data. */
export interface Decided {
  /** The plans under way, without the moves that are made already. */
  readonly plans: readonly IndexedPlan[];
  /** Why the last step found no move. */
  readonly stopReason?: StopReason | undefined;
  /** A decision that `plan()` showed, and that nothing has followed yet. */
  readonly shown?: Decision | undefined;
  readonly memory?: Memory | undefined;
}

const NO_PLANS: readonly IndexedPlan[] = [];

/** Keeps what a policy has decided, for as long as the moves and edits leave it true. */
export class PlanKeeper {
  stopReason: StopReason | undefined;
  shown: Decision | undefined;
  memory: Memory | undefined;
  /** Unless it is empty, the next move is `plans[plan].moves[move]`. */
  #plans: readonly IndexedPlan[];
  #plan = 0;
  #move = 0;

  constructor({ plans, stopReason, shown, memory }: Decided) {
    this.#plans = plans;
    this.stopReason = stopReason;
    this.shown = shown;
    this.memory = memory;
  }

  get decided(): Decided {
    const { currentPlan, stopReason, shown, memory } = this;
    const plans = currentPlan ? [currentPlan, ...this.#plans.slice(this.#plan + 1)] : NO_PLANS;
    return { plans, stopReason, shown, memory };
  }

  get nextMove(): MoveIndex | undefined {
    return this.#plans.length > 0 ? this.#plans[this.#plan].moves[this.#move] : undefined;
  }

  /** What is left of the plan under way. */
  get currentPlan(): IndexedPlan | undefined {
    if (this.#plans.length === 0) return undefined;
    const { moves, repositioning } = this.#plans[this.#plan];
    return { moves: moves.slice(this.#move), repositioning };
  }

  /** Goes on with a plan if this is its next move, whoever made it. Any other move drops the plan. */
  noteMove(move: MoveIndex, decision = this.shown): void {
    this.shown = this.stopReason = undefined;
    // An agent's move has no plan. Kept this short, the method is copied into its caller (inlining).
    if (decision !== undefined || this.#plans.length > 0) this.#follow(move, decision);
  }

  #follow(move: MoveIndex, decision: Decision | undefined): void {
    if (typeof decision === 'object' && decision.plans[0].moves[0] === move) {
      this.#plans = decision.plans;
      this.#plan = this.#move = 0;
      this.memory = decision.memory;
    }
    if (!this.#goesOnAfter(move)) {
      this.#plans = NO_PLANS;
    } else if (++this.#move === this.#plans[this.#plan].moves.length) {
      this.#plan++;
      this.#move = 0;
    }
  }

  /** Whether this move changes so little here that `undoRoutineMove` can take it back. */
  isRoutine(move: MoveIndex): boolean {
    if (this.shown !== undefined || this.stopReason !== undefined) return false;
    return this.#plans.length === 0 || this.#goesOnAfter(move);
  }

  undoRoutineMove(): void {
    this.shown = this.stopReason = undefined;
    if (this.#plans.length === 0) return;
    if (this.#move === 0) this.#move = this.#plans[--this.#plan].moves.length;
    this.#move--;
  }

  /** Drops the plans after an edit. The planner's loop is kept: the planner checks it before use. */
  dropPlans(): void {
    this.#plans = NO_PLANS;
    this.shown = this.stopReason = undefined;
  }

  /** A copy shares the plans, so it takes O(1). */
  copy(): PlanKeeper {
    const { stopReason, shown, memory } = this;
    const copy = new PlanKeeper({ plans: this.#plans, stopReason, shown, memory });
    copy.#plan = this.#plan;
    copy.#move = this.#move;
    return copy;
  }

  /** Whether this is the next move of the plans, and not their last. */
  #goesOnAfter(move: MoveIndex): boolean {
    if (this.nextMove !== move) return false;
    const plans = this.#plans;
    return this.#plan < plans.length - 1 || this.#move < plans[this.#plan].moves.length - 1;
  }
}
