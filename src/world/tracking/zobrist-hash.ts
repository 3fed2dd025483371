import type { Board } from '../../board/board.js';
import { directionOf, headOf, otherHead } from '../../board/move.js';
import type { SquareIndex } from '../../board/padded-grid.js';
import { SPAM, WALL } from '../../board/square.js';
import { moveOf, type UndoRecord, vacatedBy, wasMeal } from '../../board/undo-record.js';
import { scramble } from '../../support/hash.js';

/** What can be true of a square, besides WALL and SPAM. */
enum Fact {
  FrontHead = 3,
  JoinedRight,
  JoinedDown,
}

/**
 * A Zobrist hash of the squares and the body.
 *
 * Every fact that could hold, such as "spam on square 9", has a random 64-bit key. **The hash is the
 * XOR of the keys of the facts that hold now.** XOR undoes itself, so a fact is added or removed by
 * one and the same step, and a move costs O(1) however long the body is.
 *
 *     >@$      joined(0, 1) ^ front(1) ^ spam(2)
 *     >>@      joined(0, 1) ^ joined(1, 2) ^ front(2)      four keys toggled
 */
export class ZobristHash {
  readonly #board: Board;
  /** JavaScript's XOR works on 32 bits, so the hash is kept in halves. */
  #high: number;
  #low: number;

  constructor(board: Board) {
    const { grid } = board;
    this.#board = board;
    this.#high = scramble(grid.width);
    this.#low = scramble(grid.height);
    grid.forEachSquare((square) => this.toggleSquare(square, grid.squares[square]));
    const body = board.cellsFrom('front');
    this.#toggle(body[0], Fact.FrontHead);
    for (let at = 1; at < body.length; at++) this.#toggleJoint(body[at - 1], body[at]);
  }

  /** 16 hexadecimal digits. Built from `toString(16)`, they would take longer than a move and its undo. */
  toString(): string {
    const high = this.#high;
    const low = this.#low;
    // biome-ignore format: four digits to a line
    return String.fromCharCode(
      digit(high, 28), digit(high, 24), digit(high, 20), digit(high, 16),
      digit(high, 12), digit(high, 8), digit(high, 4), digit(high, 0),
      digit(low, 28), digit(low, 24), digit(low, 20), digit(low, 16),
      digit(low, 12), digit(low, 8), digit(low, 4), digit(low, 0),
    );
  }

  /** Adds or removes a wall or spam. Other kinds of square have no key. */
  toggleSquare(square: SquareIndex, kind: number): void {
    if (kind === WALL || kind === SPAM) this.#toggle(square, kind);
  }

  /** Adds or removes what the board's last move did to the body. */
  toggleMove(record: UndoRecord): void {
    const board = this.#board;
    const head = headOf(moveOf(record));
    const to = board.squareOf(head);
    const from = to - board.grid.offsets[directionOf(moveOf(record))];
    this.#toggleJoint(from, to);
    if (head === 'front') this.#toggleFront(from, to);
    if (wasMeal(record)) return;
    const trailer = board.squareOf(otherHead(head));
    this.#toggleJoint(vacatedBy(record), trailer);
    if (head === 'back') this.#toggleFront(vacatedBy(record), trailer);
  }

  #toggleFront(from: SquareIndex, to: SquareIndex): void {
    this.#toggle(from, Fact.FrontHead);
    this.#toggle(to, Fact.FrontHead);
  }

  #toggleJoint(a: SquareIndex, b: SquareIndex): void {
    this.#toggle(Math.min(a, b), Math.abs(a - b) === 1 ? Fact.JoinedRight : Fact.JoinedDown);
  }

  /** The key of a fact, such as "spam on square 7". A table of keys would outgrow the grid. */
  #toggle(square: SquareIndex, fact: number): void {
    const seed = scramble(8 * square + fact);
    this.#high ^= scramble(seed + 0x3c6ef372);
    this.#low ^= scramble(seed ^ 0x1b873593);
  }
}

/** The character code of one hexadecimal digit: the four bits from `shift` up. */
function digit(bits: number, shift: number): number {
  return '0123456789abcdef'.charCodeAt((bits >> shift) & 15);
}
