import { floodFill, mightPartRoom } from '../board/flood-fill.js';
import type { PaddedGrid } from '../board/padded-grid.js';
import { EMPTY, type Square, WALL } from '../board/square.js';

/** Squares are counted in blocks of 128, and in groups of 256 blocks. */
const BLOCK_BITS = 7;
const GROUP_BITS = 15;

/**
 * The empty, uncovered squares of the DESC's room. A move costs O(1), and finding the nth of them
 * in reading order takes under a thousand steps or so, however large or full the board is.
 */
export class FreeSquareIndex {
  count = 0;
  readonly #grid: PaddedGrid;
  readonly #inRoom: Uint8Array;
  readonly #blocks: Uint8Array;
  readonly #groups: Int32Array;

  constructor(grid: PaddedGrid, cell: number) {
    const size = grid.squares.length;
    this.#grid = grid;
    this.#inRoom = new Uint8Array(size);
    this.#blocks = new Uint8Array((size >> BLOCK_BITS) + 1);
    this.#groups = new Int32Array((size >> GROUP_BITS) + 1);
    this.#join(cell);
  }

  nth(rank: number): number {
    const { squares } = this.#grid;
    let left = rank;
    let group = 0;
    while (left >= this.#groups[group]) left -= this.#groups[group++];
    let block = group << (GROUP_BITS - BLOCK_BITS);
    while (left >= this.#blocks[block]) left -= this.#blocks[block++];
    let square = (block << BLOCK_BITS) - 1;
    while (left >= 0) if (this.#inRoom[++square] === 1 && squares[square] === EMPTY) left--;
    return square;
  }

  /** Notes that a square of the room became vacant (1) or was taken (-1). */
  tally(square: number, change: 1 | -1): void {
    this.count += change;
    this.#blocks[square >> BLOCK_BITS] += change;
    this.#groups[square >> GROUP_BITS] += change;
  }

  /** Follows an edit that has been made. Returns false where the room must be found afresh. */
  follow(square: number, before: Square): boolean {
    const { squares, offsets } = this.#grid;
    if (before === WALL) {
      if (offsets.some((offset) => this.#inRoom[square + offset] === 1)) this.#join(square);
      return true;
    }
    if (this.#inRoom[square] === 0) return true;
    if (before === EMPTY) this.tally(square, -1);
    if (squares[square] === EMPTY) this.tally(square, 1);
    if (squares[square] !== WALL) return true;
    this.#inRoom[square] = 0;
    return !mightPartRoom(this.#grid, square);
  }

  #join(from: number): void {
    const { squares } = this.#grid;
    floodFill(this.#grid, from, this.#inRoom, (square) => {
      if (squares[square] === EMPTY) this.tally(square, 1);
    });
  }
}
