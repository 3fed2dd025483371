import { Board } from '../board/board.js';
import type { Position } from '../board/indexed-level.js';
import { directionOf, headOf, type MoveIndex } from '../board/move.js';
import { DIRECTIONS, opposite, type Point, stepFrom } from '../board/point.js';
import { COVERED, SPAM, type Square, WALL } from '../board/square.js';
import { type PolicyName, STRATEGIES } from '../policies/built-in.js';
import type { Decision, PlanSegment, Settings, StopReason } from '../policies/strategy.js';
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
  verdict: StopReason | undefined;
  readonly #settings: Settings;
  readonly #random: Random;
  /** Made at the first draw that needs it. */
  #vacancies: FreeSquareIndex | undefined;
  #itinerary: PlanCursor | undefined;
  /** A decision that was only asked about. It saves a search, and is no part of the state. */
  #foreseen: Decision | undefined;

  constructor(state: GameState) {
    this.board = new Board(state.level);
    this.policy = state.policy;
    this.steps = state.steps;
    this.eaten = state.eaten;
    this.verdict = state.verdict;
    this.#settings = { budget: state.budget, respawn: state.respawn };
    this.#random = new Random(state.random);
    if (state.legs.length > 0) this.#itinerary = new PlanCursor(state.legs);
    if (this.board.grid.spam === 0) this.respawn();
  }

  /** It borrows the board's grid. */
  get state(): GameState & { readonly level: Position } {
    const { steps, eaten, verdict, policy } = this;
    const legs = this.#itinerary?.legsAhead ?? [];
    const level = this.board.toPosition();
    return {
      level,
      steps,
      eaten,
      verdict,
      policy,
      ...this.#settings,
      random: this.#random.state,
      legs,
    };
  }

  get status(): WorldStatus {
    if (this.board.grid.spam === 0) return 'cleared';
    if (this.#itinerary !== undefined) return 'running';
    return this.verdict ?? (this.board.canMove() ? 'running' : 'stuck');
  }

  /** The next move of a built-in policy, which the caller must make; or why there is none. */
  takePlannedMove(policy: PolicyName): MoveIndex | StopReason {
    if (this.#itinerary === undefined) {
      const decision = this.#decide(policy);
      if (typeof decision === 'string') return decision;
      this.#itinerary = new PlanCursor(decision);
      this.#foreseen = undefined;
    }
    const move = this.#itinerary.takeMove();
    if (this.#itinerary.isDone) this.#itinerary = undefined;
    return move;
  }

  upcomingLeg(): PlanSegment | undefined {
    if (typeof this.policy !== 'string' || this.status !== 'running') return undefined;
    if (this.#itinerary !== undefined) return this.#itinerary.currentLeg;
    const decision = this.#decide(this.policy);
    return typeof decision === 'string' ? undefined : decision[0];
  }

  /** For a change that the policy did not plan. */
  dropPlan(): void {
    this.#itinerary = this.#foreseen = this.verdict = undefined;
  }

  /** Makes a legal move. Returns the square uncovered, or nothing if the DESC ate. */
  advance(move: MoveIndex): Point | undefined {
    const { board } = this;
    const vacated = board.advance(move);
    this.steps++;
    if (vacated === undefined) {
      this.eaten++;
    } else if (this.#vacancies !== undefined) {
      this.#vacancies.tally(board.squareOf(headOf(move)), -1);
      this.#vacancies.tally(board.grid.indexOf(vacated.x, vacated.y), 1);
    }
    return vacated;
  }

  /** The account of the move just made. */
  eventOf(move: MoveIndex, vacated: Point | undefined): MoveEvent {
    const head = headOf(move);
    const way = directionOf(move);
    const to = this.board.grid.pointAt(this.board.squareOf(head));
    const from = stepFrom(to, opposite(way));
    const ate = vacated === undefined;
    return { head, direction: DIRECTIONS[way], step: this.steps, from, to, ate, vacated };
  }

  /** Changes a square where the rules allow it, and says whether they did. */
  edit(index: number, square: Square): boolean {
    const { grid } = this.board;
    const before = grid.squares[index] as Square | typeof COVERED;
    if (before === COVERED || before === square || (before === WALL && square === SPAM))
      return false;
    grid.set(index, square);
    if (this.#vacancies?.follow(index, before) === false) this.#vacancies = undefined;
    this.dropPlan();
    return true;
  }

  /** Places one spam, if the game is endless and the room has space. Returns its square, or -1. */
  respawn(): number {
    if (!this.#settings.respawn) return -1;
    this.#vacancies ??= new FreeSquareIndex(this.board.grid, this.board.squareOf('front'));
    const { count } = this.#vacancies;
    if (count === 0) return -1;
    const index = this.#vacancies.nth(this.#random.below(count));
    this.edit(index, SPAM);
    return index;
  }

  #decide(policy: PolicyName): Decision {
    this.#foreseen ??= STRATEGIES[policy](this.board, this.#settings);
    return this.#foreseen;
  }
}
