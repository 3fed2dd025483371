import type { MoveIndex } from '../../../board/move.js';
import { type UndoRecord, wasMeal } from '../../../board/undo-record.js';
import { nextSegment, type PlanSegment, type StopReason } from '../../../solvers/next-segment.js';
import type { Random } from '../../../support/random.js';
import type { Situation } from '../../strategy.js';

/** What a move and a segment cost, beside a square that a search expands. */
const MOVE_WORK = 4;
const SEGMENT_WORK = 60;

/** A rollout: one game played ahead on the real board, and then taken back. */
export class Rollout {
  readonly segments: PlanSegment[] = [];
  /** Why it could not go on, once that is known. */
  end: StopReason | 'cleared' | undefined;
  spamLeft: number;
  /** A measure of the time spent, which is the same on every machine. */
  work: number;
  readonly #situation: Situation;
  readonly #made: UndoRecord[] = [];
  /** Moves made since the last segment, which become the start of the next. */
  #detour: MoveIndex[] = [];

  /** Begins by following segments that are known to be legal. */
  constructor(situation: Situation, segments: readonly PlanSegment[]) {
    const { grid, desc } = situation.board;
    this.#situation = situation;
    this.spamLeft = grid.spam;
    this.work = grid.area / 4 + MOVE_WORK * desc.length;
    for (const segment of segments) this.#follow(segment);
  }

  /** Makes random moves, so that the game goes on differently. */
  stray(count: number, random: Random): void {
    const { board } = this.#situation;
    for (let made = 0; made < count && this.spamLeft > 0 && board.canMove(); made++) {
      const move = random.pick(board.legalMoves());
      const record = board.make(move);
      this.#made.push(record);
      this.#detour.push(move);
      if (wasMeal(record)) this.#follow({ moves: [], repositioning: false });
    }
  }

  /**
   * Plays as `reposition` until the game ends or `maxWork` is spent, but for one segment at least.
   * Then it puts the board back as it was.
   */
  finish(budget: number, maxWork: number): void {
    const { board, scratch } = this.#situation;
    do {
      this.work += SEGMENT_WORK;
      if (this.spamLeft === 0) {
        this.end = 'cleared';
      } else {
        const { next, work } = nextSegment(board, scratch, budget);
        this.work += work;
        if (typeof next === 'string') this.end = next;
        else this.#follow(next);
      }
    } while (this.end === undefined && this.work < maxWork);
    board.undoAll(this.#made.splice(0));
  }

  #follow(segment: PlanSegment): void {
    const { board } = this.#situation;
    for (const move of segment.moves) this.#made.push(board.make(move));
    this.spamLeft = board.grid.spam;
    this.work += MOVE_WORK * segment.moves.length;
    this.segments.push(
      this.#detour.length === 0
        ? segment
        : { ...segment, moves: this.#detour.concat(segment.moves) },
    );
    this.#detour = [];
  }
}
