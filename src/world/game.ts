import { Board } from '../board/board.js';
import type { MoveIndex } from '../board/move.js';
import type { SquareIndex } from '../board/padded-grid.js';
import { COVERED, EMPTY, SPAM, type Square, WALL } from '../board/square.js';
import { type UndoRecord, wasMeal } from '../board/undo-record.js';
import { withScratch } from '../pathfinding/scratch-cache.js';
import { type PolicyName, STRATEGIES } from '../policies/built-in.js';
import type { Decision, IndexedPlan } from '../policies/strategy.js';
import { Random } from '../support/random.js';
import type { Announcer } from './announcer.js';
import type { WorldStatus } from './events.js';
import type { History, Respawn } from './history.js';
import type { Policy } from './options.js';
import { PlanKeeper } from './plan-keeper.js';
import type { GameState } from './state.js';
import { Trackers } from './tracking/trackers.js';

/** A world's state, and the rules that change it. It trusts its arguments. */
export class Game {
  readonly board: Board;
  readonly policy: PolicyName | Policy;
  steps: number;
  eaten: number;
  keeper: PlanKeeper;
  /** Is told of each change, once anybody listens. */
  announcer: Announcer | undefined;
  readonly history: History | undefined;
  readonly #budget: number;
  readonly #respawns: boolean;
  #random: Random;
  #trackers: Trackers | undefined;

  /** `original` is the game that this one is a clone of, if any. */
  constructor(state: GameState, original?: Game) {
    this.board = new Board(state.level);
    this.policy = state.policy;
    this.steps = state.steps;
    this.eaten = state.eaten;
    this.keeper = new PlanKeeper(state.decided);
    this.history = state.history ? [] : undefined;
    this.#budget = state.budget;
    this.#respawns = state.respawn;
    this.#random = new Random(state.random);
    if (original && state.respawn) this.#trackers = new Trackers(this.board, original.trackers);
    if (this.board.grid.spam === 0) this.#respawn();
  }

  /** It borrows the board's grid. */
  get state(): GameState {
    return {
      level: this.board.toLevel(),
      steps: this.steps,
      eaten: this.eaten,
      policy: this.policy,
      budget: this.#budget,
      respawn: this.#respawns,
      history: this.history !== undefined,
      random: this.#random.state,
      decided: this.keeper.decided,
    };
  }

  get status(): WorldStatus {
    if (this.board.grid.spam === 0) return 'cleared';
    if (this.keeper.nextMove !== undefined) return 'running';
    return this.keeper.stopReason ?? (this.board.canMove() ? 'running' : 'stuck');
  }

  get trackers(): Trackers {
    this.#trackers ??= new Trackers(this.board);
    return this.#trackers;
  }

  /** Makes a built-in policy's next move, or else notes why it has none. */
  step(policy: PolicyName): UndoRecord | undefined {
    const { keeper } = this;
    const { nextMove } = keeper;
    if (nextMove !== undefined) return this.move(nextMove);
    const decision = keeper.shown ?? this.#decide(policy);
    if (typeof decision !== 'string') return this.move(decision.plans[0].moves[0], decision);
    keeper.stopReason = decision;
    return undefined;
  }

  /** What is left of the plan that the next step would follow. */
  showPlan(): IndexedPlan | undefined {
    const { keeper, policy } = this;
    if (typeof policy !== 'string' || this.status !== 'running') return undefined;
    if (keeper.nextMove !== undefined) return keeper.currentPlan;
    keeper.shown ??= this.#decide(policy);
    return typeof keeper.shown === 'string' ? undefined : keeper.shown.plans[0];
  }

  /** Makes a legal move, which may be the first of a new decision. */
  move(move: MoveIndex, decision?: Decision): UndoRecord {
    const record = this.board.make(move);
    const draws = wasMeal(record) && this.#respawns;
    const needsSaving =
      this.history !== undefined &&
      (draws || decision !== undefined || !this.keeper.isRoutine(move));
    const keeper = needsSaving ? this.keeper.copy() : undefined;

    this.steps++;
    if (wasMeal(record)) this.eaten++;
    this.keeper.noteMove(move, decision);
    this.#trackers?.noteMove(record);
    this.announcer?.noteMove(record);
    const respawn = draws ? this.#respawn() : undefined;
    this.history?.push(keeper === undefined ? record : { action: record, respawn, keeper });
    return record;
  }

  /** Changes a square where the rules allow it, and says whether they did. */
  edit(square: SquareIndex, kind: Square): boolean {
    const before = this.board.grid.squares[square] as Square | typeof COVERED;
    if (before === COVERED || before === kind || (before === WALL && kind === SPAM)) return false;
    const keeper = this.keeper.copy();
    this.#setSquare(square, kind);
    const respawn = this.board.grid.spam === 0 ? this.#respawn() : undefined;
    this.history?.push({ action: { square, before }, respawn, keeper });
    return true;
  }

  /** Takes back the last move or edit, if there is one. Its parts go in the opposite order. */
  undo(): boolean {
    const last = this.history?.pop();
    if (last === undefined) return false;
    if (typeof last === 'number') {
      this.#undoMove(last);
      this.keeper.undoRoutineMove();
      return true;
    }
    const { action, respawn, keeper } = last;
    if (respawn !== undefined) {
      this.#setSquare(respawn.square, EMPTY);
      this.#random = new Random(respawn.random);
    }
    if (typeof action === 'number') this.#undoMove(action);
    else this.#setSquare(action.square, action.before);
    this.keeper = keeper;
    return true;
  }

  #undoMove(record: UndoRecord): void {
    this.announcer?.noteUndo(record);
    this.#trackers?.noteUndo(record);
    this.board.undo(record);
    this.steps--;
    if (wasMeal(record)) this.eaten--;
  }

  #setSquare(square: SquareIndex, kind: Square): void {
    const before = this.board.grid.squares[square];
    this.board.grid.set(square, kind);
    this.keeper.dropPlans();
    this.#trackers?.noteSquare(square, before, kind);
    this.announcer?.noteSquare(square);
  }

  /** Places one spam, if respawn is on and the room has space. */
  #respawn(): Respawn | undefined {
    if (!this.#respawns) return undefined;
    const { freeSquares } = this.trackers;
    if (freeSquares.count === 0) return undefined;
    const random = this.#random.state;
    const square = freeSquares.nth(this.#random.below(freeSquares.count));
    this.#setSquare(square, SPAM);
    return { square, random };
  }

  #decide(policy: PolicyName): Decision {
    const { board, keeper } = this;
    const maxPositions = this.#budget;
    const respawn = this.#respawns;
    return withScratch(board.grid, (scratch) =>
      STRATEGIES[policy]({ board, scratch, maxPositions, respawn, memory: keeper.memory }),
    );
  }
}
