import { mapEnd } from '../collections/dl-deque.js';
import { cellOf, Desc, slide } from './desc.js';
import type { IndexedLevel, Position } from './indexed-level.js';
import { directionOf, type Head, headOf, MOVE_INDEXES, type MoveIndex, otherHead } from './move.js';
import type { PaddedGrid } from './padded-grid.js';
import type { Point } from './point.js';
import { COVERED, EMPTY, freeBit, isFree, SPAM } from './square.js';
import { startingBody } from './start.js';

/** A grid with a DESC on it: the one place where a move is judged and made. */
export class Board {
  /** The squares under the DESC are COVERED. */
  readonly grid: PaddedGrid;
  readonly desc: Desc;
  #front: number;
  #back: number;

  /** Copies the level. Spam under the body is dropped. */
  constructor(level: IndexedLevel) {
    const body = startingBody(level);
    const grid = level.grid.copy();
    for (const cell of body) grid.set(cell, COVERED);
    this.grid = grid;
    this.desc = descAlong(grid, body, level.dominant ?? 'front');
    this.#front = body[0];
    this.#back = body[body.length - 1];
  }

  squareOf(head: Head): number {
    return head === 'front' ? this.#front : this.#back;
  }

  /** The squares of the `count` cells nearest a head, that head first. */
  cellsFrom(head: Head, count = this.desc.length): number[] {
    return mapEnd(this.desc, head, count, ({ x, y }) => this.grid.indexOf(x, y));
  }

  /** The steps from the nearer head to a square, were nothing in the way. */
  distanceTo(square: number): number {
    const { grid } = this;
    return Math.min(grid.manhattan(this.#front, square), grid.manhattan(this.#back, square));
  }

  /** Where the move would land. */
  targetOf(move: MoveIndex): number {
    return this.squareOf(headOf(move)) + this.grid.offsets[directionOf(move)];
  }

  isLegal(move: MoveIndex): boolean {
    return isFree(this.grid.squares[this.targetOf(move)]);
  }

  legalMoves(): MoveIndex[] {
    return MOVE_INDEXES.filter((move) => this.isLegal(move));
  }

  /** Writes 1 for each of MOVES that is legal, else 0. */
  writeMask(into: Uint8Array): Uint8Array {
    const { squares, offsets } = this.grid;
    for (let direction = 0; direction < 4; direction++) {
      into[direction] = freeBit(squares[this.#front + offsets[direction]]);
      into[4 + direction] = freeBit(squares[this.#back + offsets[direction]]);
    }
    return into;
  }

  canMove(): boolean {
    for (let move = 0; move < 8; move++) if (this.isLegal(move)) return true;
    return false;
  }

  /** Makes a legal move. Returns the square uncovered, or nothing if the DESC ate. */
  advance(move: MoveIndex): Point | undefined {
    const { grid, desc } = this;
    const head = headOf(move);
    const target = this.targetOf(move);
    const vacated = slide(desc, head, directionOf(move), grid.squares[target] === SPAM);
    if (head === 'front') this.#front = target;
    else this.#back = target;
    if (vacated === undefined) {
      grid.set(target, COVERED);
    } else {
      grid.squares[target] = COVERED;
      this.#drawIn(otherHead(head));
    }
    return vacated;
  }

  /** The board as it stands. The position borrows its grid. */
  toPosition(): Position {
    return { grid: this.grid, body: this.cellsFrom('front'), dominant: this.desc.dominant };
  }

  copy(): Board {
    return new Board(this.toPosition());
  }

  /** Uncovers the square that the trailing head has left. */
  #drawIn(trailer: Head): void {
    const { x, y } = cellOf(this.desc, trailer);
    this.grid.squares[this.squareOf(trailer)] = EMPTY;
    if (trailer === 'front') this.#front = this.grid.indexOf(x, y);
    else this.#back = this.grid.indexOf(x, y);
  }
}

/** The body has been checked, so it is grown by the dominant head, whose moves need no checks. */
function descAlong(grid: PaddedGrid, body: readonly number[], dominant: Head): Desc {
  const cells = dominant === 'front' ? [...body].reverse() : body;
  const firstTwo = [grid.pointAt(cells[0]), grid.pointAt(cells[1])];
  const desc = new Desc(dominant === 'front' ? firstTwo.reverse() : firstTwo, dominant);
  for (let at = 2; at < cells.length; at++) {
    slide(desc, dominant, grid.directionTo(cells[at - 1], cells[at]), true);
  }
  return desc;
}
