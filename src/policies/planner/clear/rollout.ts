import type { Board } from '../../../board/board.js';
import type { MoveIndex } from '../../../board/move.js';
import { searchOn } from '../../../pathfinding/grid-bfs.js';
import type { Random } from '../../../support/random.js';
import { reposition } from '../../reposition.js';
import type { PlanSegment, Settings, StopReason } from '../../strategy.js';

/** What a move and a leg cost, beside a square that a search expands. */
const MOVE_WORK = 4;
const LEG_WORK = 60;

/** One private game, on a copy of the board. */
export class Attempt {
  readonly legs: PlanSegment[] = [];
  /** Why it could not go on, once that is known. */
  end: StopReason | 'cleared' | undefined;
  readonly #board: Board;
  /** Moves made since the last leg, which become the start of the next. */
  #detour: MoveIndex[] = [];
  #work: number;

  /** Starts from the board, and follows legs that are known to be legal. */
  constructor(board: Board, legs: readonly PlanSegment[]) {
    this.#board = board.copy();
    this.#work = board.grid.area / 4 + MOVE_WORK * board.desc.length;
    for (const leg of legs) this.#follow(leg);
  }

  get spamLeft(): number {
    return this.#board.grid.spam;
  }

  /** A measure of the time spent, which is the same on every machine. */
  get work(): number {
    return this.#work + searchOn(this.#board.grid).work;
  }

  /** Makes random moves, so that the game goes on differently. */
  stray(count: number, random: Random): void {
    for (let made = 0; made < count && this.spamLeft > 0 && this.#board.canMove(); made++) {
      const move = random.pick(this.#board.legalMoves());
      this.#detour.push(move);
      if (this.#board.advance(move) === undefined)
        this.#follow({ moves: [], repositioning: false });
    }
  }

  /** Plays as `reposition` until the game ends or `mostWork` is spent, but for one leg at least. */
  playOn(settings: Settings, mostWork: number): void {
    do {
      const decision = this.spamLeft === 0 ? 'cleared' : reposition(this.#board, settings);
      if (typeof decision === 'string') this.end = decision;
      else this.#follow(decision[0]);
      this.#work += LEG_WORK;
    } while (this.end === undefined && this.work < mostWork);
  }

  #follow(leg: PlanSegment): void {
    for (const move of leg.moves) this.#board.advance(move);
    this.#work += MOVE_WORK * leg.moves.length;
    this.legs.push(
      this.#detour.length === 0 ? leg : { ...leg, moves: this.#detour.concat(leg.moves) },
    );
    this.#detour = [];
  }
}
