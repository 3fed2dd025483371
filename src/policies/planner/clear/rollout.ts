import type { Board } from '../../../board/board.js';
import type { MoveIndex } from '../../../board/move.js';
import { type UndoRecord, wasMeal } from '../../../board/undo-record.js';
import type { IndexedPlan, StopReason } from '../../strategy.js';
import { MOVE_WORK, type WorkMeter } from '../../work-meter.js';

const PLAN_WORK = 60;
/** A rollout ends after this many moves, to limit its memory. */
const MAX_MOVES = 5_000_000;

/** All the moves of the plans, if there are any. A loop is much quicker than `flatMap`. */
export function movesOf(plans: readonly IndexedPlan[] | undefined): MoveIndex[] | undefined {
  const all: MoveIndex[] = [];
  for (const { moves } of plans ?? []) for (const move of moves) all.push(move);
  return plans && all;
}

/** Says what to do next on the board as it stands. */
export type Player = () => IndexedPlan | StopReason;

/** A rollout: one game played ahead on the real board, and then taken back. */
export class Rollout {
  readonly plans: IndexedPlan[] = [];
  /** Why its player could not go on, if that is how it ended. */
  stopReason: StopReason | undefined;
  spamLeft: number;
  readonly board: Board;
  readonly #work: WorkMeter;
  readonly #made: UndoRecord[] = [];
  /** Moves made since the last plan, which become the start of the next. */
  #pending: MoveIndex[] = [];

  constructor(board: Board, work: WorkMeter) {
    this.board = board;
    this.#work = work;
    this.spamLeft = board.grid.spam;
  }

  get isOver(): boolean {
    if (this.spamLeft === 0 || this.stopReason !== undefined) return true;
    return this.#work.isSpent || this.#made.length > MAX_MOVES;
  }

  /** Whether its player proved, before any move, that no spam can be reached. */
  get isStuckAtOnce(): boolean {
    return this.stopReason === 'stuck' && this.plans.length === 0;
  }

  /** Its moves, if they eat all the spam. */
  get clearing(): MoveIndex[] | undefined {
    return this.spamLeft === 0 ? movesOf(this.plans) : undefined;
  }

  /** Makes a legal move. A meal ends a plan. */
  make(move: MoveIndex): void {
    const record = this.board.make(move);
    this.#made.push(record);
    this.#pending.push(move);
    this.#work.spend(MOVE_WORK);
    if (wasMeal(record)) this.follow({ moves: [], repositioning: false });
  }

  /** Makes the moves of a legal plan. */
  follow(plan: IndexedPlan): void {
    for (const move of plan.moves) this.#made.push(this.board.make(move));
    this.spamLeft = this.board.grid.spam;
    this.#work.spend(MOVE_WORK * plan.moves.length);
    const pending = this.#pending;
    this.plans.push(pending.length === 0 ? plan : { ...plan, moves: pending.concat(plan.moves) });
    this.#pending = [];
  }

  /**
   * Lets the player play until the rollout is over, and then takes all the moves back. The player
   * gets at least one turn, even if the work has run out.
   */
  finish(player: Player): this {
    while (this.spamLeft > 0) {
      const next = player();
      this.#work.spend(PLAN_WORK);
      if (typeof next === 'string') this.stopReason = next;
      else this.follow(next);
      if (this.isOver) break;
    }
    return this.takeBack();
  }

  /** Puts the board back as it was. The plans stay. */
  takeBack(): this {
    this.board.undoAll(this.#made);
    this.#made.length = 0;
    return this;
  }
}
