import type { Board } from '../../../board/board.js';
import { directionOf, type Head, type MoveIndex, otherHead } from '../../../board/move.js';
import type { PaddedGrid } from '../../../board/padded-grid.js';
import { COVERED } from '../../../board/square.js';
import type { PlanSegment } from '../../strategy.js';
import { Lanes } from './lanes.js';

/**
 * As much of the body as keeps to the lanes, counted from one head, on a grid of its own.
 * Walking on from that head only ever lengthens the track, so a walk cannot go in circles.
 */
export class Track {
  /** The cells at the far end that break the rules, as after a nudge. */
  readonly strayCells: number;
  readonly #board: Board;
  readonly #head: Head;
  readonly #grid: PaddedGrid;
  readonly #lanes: Lanes;
  #touchesRim = false;

  constructor(board: Board, head: Head) {
    this.#board = board;
    this.#head = head;
    this.#grid = board.grid.copy();
    this.#lanes = new Lanes(this.#grid);
    const cells = board.cellsFrom(head);
    let laid = 0;
    do this.#lay(cells[laid++]);
    while (laid < cells.length && this.#leadsTo(cells[laid - 1], cells[laid]));
    this.strayCells = cells.length - laid;
  }

  /**
   * Walks toward `target` until a meal, a dead end, or `mostMoves`, which may be no moves at all.
   * With no stray cells it has passed every square of a cycle before it meets a dead end.
   */
  walk(target: number, mostMoves: number): PlanSegment {
    const board = this.#board.copy();
    const distance = (move: MoveIndex): number =>
      board.grid.manhattan(board.targetOf(move), target);
    const moves: MoveIndex[] = [];
    while (moves.length < mostMoves) {
      const [move] = this.#lanes
        .safeMoves(this.#head, board.squareOf(this.#head), this.#touchesRim)
        .filter((move) => board.isLegal(move))
        .sort((a, b) => distance(a) - distance(b));
      if (move === undefined) break;
      moves.push(move);
      this.#lay(board.targetOf(move));
      if (board.advance(move) === undefined) return { moves, repositioning: false };
    }
    return { moves, repositioning: true };
  }

  /** The body is laid as if the other head had driven along it. */
  #leadsTo(from: number, to: number): boolean {
    const direction = this.#grid.directionTo(from, to);
    const moves = this.#lanes.safeMoves(otherHead(this.#head), from, this.#touchesRim);
    return moves.some((move) => directionOf(move) === direction);
  }

  #lay(square: number): void {
    this.#grid.set(square, COVERED);
    this.#touchesRim ||= this.#lanes.isRim(square);
  }
}
