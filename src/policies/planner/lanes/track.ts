import type { Board } from '../../../board/board.js';
import { directionOf, type Head, type MoveIndex, otherHead } from '../../../board/move.js';
import type { PaddedGrid } from '../../../board/padded-grid.js';
import { COVERED } from '../../../board/square.js';
import { type UndoRecord, wasMeal } from '../../../board/undo-record.js';
import type { PlanSegment } from '../../../solvers/next-segment.js';
import { Lanes } from './lanes.js';

/** After this many moves, a walk stops as soon as it is nearer its target than when it began. */
const LONG_WALK = 100_000;

/**
 * The part of the body that keeps to the lanes, from one head up to the first cell that breaks
 * their rule. The track is marked on a copy of the grid. A walk adds squares to the track and never
 * frees any, so a walk cannot go in circles.
 */
export class Track {
  /** How many cells are not on the track. A player's own move may leave some. */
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
   * Walks toward `target` until a meal, a dead end, or `maxMoves` moves. It may make no move at
   * all. With no stray cells it finds a meal, since it passes every square of a cycle before any
   * dead end.
   */
  walk(target: number, maxMoves: number): PlanSegment {
    const board = this.#board;
    const distance = (move: MoveIndex): number =>
      board.grid.manhattan(board.targetOf(move), target);
    const moves: MoveIndex[] = [];
    const made: UndoRecord[] = [];
    const startDistance = board.distanceTo(target);
    let ate = false;
    while (moves.length < maxMoves && !ate) {
      const [move] = this.#lanes
        .safeMoves(this.#head, board.squareOf(this.#head), this.#touchesRim)
        .filter((move) => board.isLegal(move))
        .sort((a, b) => distance(a) - distance(b));
      if (move === undefined) break;
      if (
        moves.length >= LONG_WALK &&
        maxMoves === Infinity &&
        board.distanceTo(target) < startDistance
      )
        break;
      moves.push(move);
      this.#lay(board.targetOf(move));
      made.push(board.make(move));
      ate = wasMeal(made[made.length - 1]);
    }
    board.undoAll(made);
    return { moves, repositioning: !ate };
  }

  /** Whether the lanes allow this link of the body, as a move by the other head. */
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
