import { Board } from '../board/board.js';
import { directionOf, headOf, type MoveIndex } from '../board/move.js';
import { DIRECTIONS, opposite, stepFrom } from '../board/point.js';
import { COVERED, SPAM, type Square, WALL } from '../board/square.js';
import { moveOf, type UndoRecord, vacatedBy, wasMeal } from '../board/undo-record.js';
import { withScratch } from '../pathfinding/scratch-cache.js';
import { type PolicyName, STRATEGIES } from '../policies/built-in.js';
import type { Memory } from '../policies/memory.js';
import type { Decision } from '../policies/strategy.js';
import type { PlanSegment, StopReason } from '../solvers/next-segment.js';
import { Random } from '../support/random.js';
import type { MoveEvent, WorldStatus } from './events.js';
import { FreeSquareIndex } from './free-square-index.js';
import type { Policy } from './options.js';
import { PlanCursor } from './plan-cursor.js';
import type { GameState } from './state.js';

/** A world's state and the rules that change it, without its events or its checks of arguments. */
export class Game {
  readonly board: Board;
  readonly policy: PolicyName | Policy;
  steps: number;
  eaten: number;
  /** Holds until the board changes. */
  stopReason: StopReason | undefined;
  readonly #settings: Pick<GameState, 'budget' | 'respawn'>;
  #memory: Memory | undefined;
  readonly #random: Random;
  /** Made at the first draw that needs it. */
  #freeSquares: FreeSquareIndex | undefined;
  #cursor: PlanCursor | undefined;
  /** A decision that was only asked about. It saves a search, and is no part of the state. */
  #foreseen: Decision | undefined;

  constructor(state: GameState) {
    this.board = new Board(state.level);
    this.policy = state.policy;
    this.steps = state.steps;
    this.eaten = state.eaten;
    this.stopReason = state.stopReason;
    this.#settings = { budget: state.budget, respawn: state.respawn };
    this.#memory = state.memory;
    this.#random = new Random(state.random);
    if (state.segments.length > 0) this.#cursor = new PlanCursor(state.segments);
    if (this.board.grid.spam === 0) this.respawn();
  }

  /** It borrows the board's grid. */
  get state(): GameState {
    const { steps, eaten, stopReason, policy } = this;
    const segments = this.#cursor?.segmentsAhead ?? [];
    const level = this.board.toLevel();
    return {
      level,
      steps,
      eaten,
      stopReason,
      policy,
      ...this.#settings,
      random: this.#random.state,
      segments,
      memory: this.#memory,
    };
  }

  get status(): WorldStatus {
    if (this.board.grid.spam === 0) return 'cleared';
    if (this.#cursor !== undefined) return 'running';
    return this.stopReason ?? (this.board.canMove() ? 'running' : 'stuck');
  }

  /** The next move of a built-in policy, which the caller must make; or why there is none. */
  takePlannedMove(policy: PolicyName): MoveIndex | StopReason {
    if (this.#cursor === undefined) {
      const decision = this.#decide(policy);
      if (typeof decision === 'string') return decision;
      this.#cursor = new PlanCursor(decision.segments);
      this.#memory = decision.memory;
      this.#foreseen = undefined;
    }
    const move = this.#cursor.takeMove();
    if (this.#cursor.isDone) this.#cursor = undefined;
    return move;
  }

  upcomingSegment(): PlanSegment | undefined {
    if (typeof this.policy !== 'string' || this.status !== 'running') return undefined;
    if (this.#cursor !== undefined) return this.#cursor.currentSegment;
    const decision = this.#decide(this.policy);
    return typeof decision === 'string' ? undefined : decision.segments[0];
  }

  /** For a change that the policy did not plan. */
  dropPlan(): void {
    this.#cursor = this.#foreseen = this.stopReason = undefined;
  }

  /** Makes a legal move. */
  make(move: MoveIndex): UndoRecord {
    const { board } = this;
    const record = board.make(move);
    this.steps++;
    if (wasMeal(record)) {
      this.eaten++;
    } else if (this.#freeSquares !== undefined) {
      this.#freeSquares.tally(board.squareOf(headOf(move)), -1);
      this.#freeSquares.tally(vacatedBy(record), 1);
    }
    return record;
  }

  /** The account of the move just made. */
  eventOf(record: UndoRecord): MoveEvent {
    const move = moveOf(record);
    const head = headOf(move);
    const way = directionOf(move);
    const to = this.board.grid.pointAt(this.board.squareOf(head));
    const from = stepFrom(to, opposite(way));
    const ate = wasMeal(record);
    const vacated = ate ? undefined : this.board.grid.pointAt(vacatedBy(record));
    return { head, direction: DIRECTIONS[way], step: this.steps, from, to, ate, vacated };
  }

  /** Changes a square where the rules allow it, and says whether they did. */
  edit(index: number, square: Square): boolean {
    const { grid } = this.board;
    const before = grid.squares[index] as Square | typeof COVERED;
    if (before === COVERED || before === square || (before === WALL && square === SPAM))
      return false;
    grid.set(index, square);
    if (this.#freeSquares?.follow(index, before) === false) this.#freeSquares = undefined;
    this.dropPlan();
    return true;
  }

  /** Places one spam, if the game is endless and the room has space. Returns its square, or -1. */
  respawn(): number {
    if (!this.#settings.respawn) return -1;
    this.#freeSquares ??= new FreeSquareIndex(this.board.grid, this.board.squareOf('front'));
    const { count } = this.#freeSquares;
    if (count === 0) return -1;
    const index = this.#freeSquares.nth(this.#random.below(count));
    this.edit(index, SPAM);
    return index;
  }

  #decide(policy: PolicyName): Decision {
    const { board } = this;
    const { budget, respawn } = this.#settings;
    this.#foreseen ??= withScratch(board.grid, (scratch) =>
      STRATEGIES[policy]({ board, scratch, budget, respawn, memory: this.#memory }),
    );
    return this.#foreseen;
  }
}
