import type { Link } from '../collections/dl-deque.js';
import { DescError } from '../support/errors.js';
import { Desc } from './desc.js';
import type { IndexedLevel } from './indexed-level.js';
import {
  directionOf,
  type Head,
  headOf,
  MOVE_INDEXES,
  type MoveIndex,
  moveIndex,
  otherHead,
} from './move.js';
import type { PaddedGrid, SquareIndex } from './padded-grid.js';
import type { Point } from './point.js';
import { COVERED, EMPTY, freeBit, isFree, SPAM } from './square.js';
import { startingBody } from './start.js';
import {
  dominantBefore,
  moveOf,
  NOTHING_VACATED,
  type UndoRecord,
  undoRecord,
  vacatedBy,
  wasMeal,
} from './undo-record.js';

/** A cell takes 88 bytes of heap, so this many just fit in a gigabyte. */
const MAX_STARTING_CELLS = 10_000_000;

/**
 * A grid with a DESC on it: the one place where a move is judged, made and undone. To look ahead,
 * make moves and then undo them, last first.
 *
 *     >>@.$     make(front right)     .>>@$     make(front right)     .>>>@
 *               vacates (0, 0)                  eats, so vacates nothing
 */
export class Board {
  /** The squares under the DESC are COVERED. */
  readonly grid: PaddedGrid;
  readonly desc: Desc;
  /** The squares of the two heads. */
  #front: SquareIndex;
  #back: SquareIndex;

  /** Copies the level. Spam under the body is dropped. */
  constructor(level: IndexedLevel) {
    const body = startingBody(level);
    checkStartingLength(body.length);
    const grid = level.grid.copy();
    for (const cell of body) grid.set(cell, COVERED);
    grid.hasDesc = true;
    this.grid = grid;
    this.desc = descAlong(grid, body);
    this.desc.restoreDominant(level.dominant ?? 'front');
    this.#front = body[0];
    this.#back = body[body.length - 1];
  }

  /** Makes a legal move, in O(1). */
  make(move: MoveIndex): UndoRecord {
    const { grid, desc } = this;
    const head = headOf(move);
    const target = this.targetOf(move);
    const eats = grid.squares[target] === SPAM;
    const vacated = eats ? NOTHING_VACATED : this.squareOf(otherHead(head));
    const record = undoRecord(move, vacated, desc.dominant);
    if (eats) {
      desc.advance(move, true);
      grid.set(target, COVERED);
    } else {
      desc.slide(move);
      // No count of walls or spam changes, so these need not go through `set`.
      grid.squares[target] = COVERED;
      grid.squares[vacated] = EMPTY;
    }
    this.#locateHeads();
    return record;
  }

  /** Takes back the last move, in O(1). Its spam and the dominant head come back too. */
  undo(record: UndoRecord): void {
    if (wasMeal(record)) {
      const head = headOf(moveOf(record));
      this.grid.set(this.squareOf(head), SPAM);
      if (head === 'front') this.desc.shift();
      else this.desc.pop();
      this.#locateHeads();
    } else {
      // The other head steps back.
      const trailer = otherHead(headOf(moveOf(record)));
      const direction = this.grid.directionTo(this.squareOf(trailer), vacatedBy(record));
      this.make(moveIndex(trailer, direction));
    }
    this.desc.restoreDominant(dominantBefore(record));
  }

  /** Takes back moves, given in the order in which they were made. */
  undoAll(records: readonly UndoRecord[]): void {
    for (let at = records.length - 1; at >= 0; at--) this.undo(records[at]);
  }

  squareOf(head: Head): SquareIndex {
    return head === 'front' ? this.#front : this.#back;
  }

  /** The squares of the `count` cells nearest a head, that head first, in O(count). */
  cellsFrom(head: Head, count = this.desc.length): SquareIndex[] {
    const cells = new Array<SquareIndex>(Math.min(count, this.desc.length));
    let link: Link<Point> | undefined = this.desc.linkAt(head);
    for (let at = 0; link !== undefined && at < cells.length; at++) {
      cells[at] = this.grid.indexOf(link.value.x, link.value.y);
      link = head === 'front' ? link.next : link.previous;
    }
    return cells;
  }

  /** The Manhattan distance from the nearer head to a square. */
  distanceTo(square: SquareIndex): number {
    const { grid } = this;
    return Math.min(grid.manhattan(this.#front, square), grid.manhattan(this.#back, square));
  }

  /** Where the move would land. */
  targetOf(move: MoveIndex): SquareIndex {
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
    const { squares, stride } = this.grid;
    // Written out, because a loop over the directions makes an agent's move a seventh slower.
    into[0] = freeBit(squares[this.#front - stride]);
    into[1] = freeBit(squares[this.#front + 1]);
    into[2] = freeBit(squares[this.#front + stride]);
    into[3] = freeBit(squares[this.#front - 1]);
    into[4] = freeBit(squares[this.#back - stride]);
    into[5] = freeBit(squares[this.#back + 1]);
    into[6] = freeBit(squares[this.#back + stride]);
    into[7] = freeBit(squares[this.#back - 1]);
    return into;
  }

  canMove(): boolean {
    for (let move = 0; move < 8; move++) if (this.isLegal(move)) return true;
    return false;
  }

  /** The board as it stands. The level borrows the board's grid. */
  toLevel(): IndexedLevel {
    return { grid: this.grid, body: this.cellsFrom('front'), dominant: this.desc.dominant };
  }

  #locateHeads(): void {
    const front = this.desc.linkAt('front').value;
    const back = this.desc.linkAt('back').value;
    this.#front = this.grid.indexOf(front.x, front.y);
    this.#back = this.grid.indexOf(back.x, back.y);
  }
}

export function checkStartingLength(cells: number): void {
  if (cells > MAX_STARTING_CELLS) {
    throw new DescError(
      'too-large',
      `a game may start with at most ${MAX_STARTING_CELLS} cells, but this body has ${cells}`,
    );
  }
}

/** Builds a DESC cell by cell. That skips the constructor's second check for overlap. */
function descAlong(grid: PaddedGrid, body: readonly SquareIndex[]): Desc {
  const desc = new Desc([grid.pointAt(body[0]), grid.pointAt(body[1])]);
  for (let at = 2; at < body.length; at++) {
    desc.advance(moveIndex('back', grid.directionTo(body[at - 1], body[at])), true);
  }
  return desc;
}
