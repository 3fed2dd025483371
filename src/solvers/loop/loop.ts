import { type Head, type MoveIndex, moveIndex, otherHead } from '../../board/move.js';
import type { PaddedGrid, SquareIndex } from '../../board/padded-grid.js';
import { type DirectionIndex, opposite } from '../../board/point.js';
import { WALL } from '../../board/square.js';
import type { WorkMeter } from '../work-meter.js';

/** The squares of a loop, in order. The last is beside the first. */
export type Cycle = readonly SquareIndex[];

/** A set of directions, with one bit for each: up is 1, right 2, down 4 and left 8. */
export type Directions = number;

/**
 * In a square's byte, bits 0 to 3 are its links. Bits 4 to 7 say which of those links are fixed.
 */
enum FirstBit {
  Links = 0,
  Fixed = 4,
}
enum Bits {
  AllLinks = 0b0000_1111,
  /** A wall looks like a square whose links are all fixed, so nothing can be led through it. */
  Wall = 0b1111_1111,
}
const COPY_WORK = 50;
const BYTES_COPIED_PER_WORK = 16;

/** The first direction in the set, which is its lowest bit: 1100 gives 2, for down. */
export function firstOf(directions: Directions): DirectionIndex {
  return 31 - Math.clz32(directions & -directions);
}

export function has(directions: Directions, direction: DirectionIndex): boolean {
  return (directions & (1 << direction)) !== 0;
}

export function without(directions: Directions, direction: DirectionIndex): Directions {
  return directions & ~(1 << direction);
}

/** Taking 1 away turns the lowest bit off: 1100 & 1011 is 1000. */
export function withoutFirst(directions: Directions): Directions {
  return directions & (directions - 1);
}

/**
 * A loop with the body on it. **Each square of the loop is linked to exactly two neighbors, and the
 * body's cells are one unbroken stretch of the loop.** An open square that is not on the loop is
 * called **spare**.
 *
 *     o-o-o=o .      o-o   a loose link, which may be traded for another
 *     |     ‖        o=o   a fixed link, between two cells of the body
 *     o-o # o #      .     a spare square
 *       |   |
 *     . o-o-o #
 *
 * A square is one byte, so a search can afford a copy of the loop for each of its nodes. The lower
 * four bits are its links, and the upper four say which of them are fixed. The top right corner,
 * with fixed links left (8) and down (4), is 1100 1100.
 */
export class Loop {
  readonly grid: PaddedGrid;
  bodyLength: number;
  /**
   * How many of the loop's squares the body does not cover. The DESC can safely eat that many
   * times.
   */
  gap: number;
  readonly #bytes: Uint8Array;
  #front: SquareIndex;
  #back: SquareIndex;

  private constructor(
    grid: PaddedGrid,
    bytes: Uint8Array,
    front: SquareIndex,
    back: SquareIndex,
    bodyLength: number,
    gap: number,
  ) {
    this.grid = grid;
    this.bodyLength = bodyLength;
    this.gap = gap;
    this.#bytes = bytes;
    this.#front = front;
    this.#back = back;
  }

  /** The cycle's first `bodyLength` squares are the body, from its front to its back. */
  static along(grid: PaddedGrid, cycle: Cycle, bodyLength: number): Loop {
    const bytes = grid.squares.map((square) => (square === WALL ? Bits.Wall : 0));
    const gap = cycle.length - bodyLength;
    const loop = new Loop(grid, bytes, cycle[0], cycle[bodyLength - 1], bodyLength, gap);
    cycle.forEach((square, at) => {
      const direction = grid.directionTo(square, cycle[(at + 1) % cycle.length]);
      loop.toggleLink(square, direction);
      if (at < bodyLength - 1) loop.#toggle(square, direction, FirstBit.Fixed);
    });
    return loop;
  }

  /** Its squares, in order. */
  toCycle(): Cycle {
    return this.ahead('front', this.bodyLength + this.gap);
  }

  copy(work?: WorkMeter): Loop {
    work?.spend(COPY_WORK + this.grid.area / BYTES_COPIED_PER_WORK);
    return new Loop(
      this.grid,
      this.#bytes.slice(),
      this.#front,
      this.#back,
      this.bodyLength,
      this.gap,
    );
  }

  squareOf(head: Head): SquareIndex {
    return head === 'front' ? this.#front : this.#back;
  }

  /** The cell next to a head, where that head will be if the other one moves. */
  neckOf(head: Head): SquareIndex {
    const square = this.squareOf(head);
    return square + this.grid.offsets[this.#towardBody(square)];
  }

  isSpare(square: SquareIndex): boolean {
    return this.#bytes[square] === 0;
  }

  /** Whether it is neither a wall nor under the body. */
  isFree(square: SquareIndex): boolean {
    return this.#bytes[square] <= Bits.AllLinks;
  }

  isWall(square: SquareIndex): boolean {
    return this.#bytes[square] === Bits.Wall;
  }

  isLinked(square: SquareIndex, direction: DirectionIndex): boolean {
    return has(this.linksOf(square), direction);
  }

  linksOf(square: SquareIndex): Directions {
    return this.#bytes[square] & Bits.AllLinks;
  }

  fixedLinksOf(square: SquareIndex): Directions {
    return this.#bytes[square] >> FirstBit.Fixed;
  }

  looseLinksOf(square: SquareIndex): Directions {
    return this.linksOf(square) & ~this.fixedLinksOf(square);
  }

  /** Where the loop leaves a square that it entered by a step in this direction. */
  onward(square: SquareIndex, entry: DirectionIndex): DirectionIndex {
    return firstOf(without(this.linksOf(square), opposite(entry)));
  }

  /** Adds the link if it is missing, and else removes it. The caller must restore the invariant. */
  toggleLink(square: SquareIndex, direction: DirectionIndex): void {
    this.#toggle(square, direction, FirstBit.Links);
  }

  /** The move that takes a head along the loop. It is legal unless the gap is 0. */
  nextMove(head: Head): MoveIndex {
    return moveIndex(head, firstOf(this.looseLinksOf(this.squareOf(head))));
  }

  /** The next squares along the loop from a head. */
  ahead(head: Head, count: number): SquareIndex[] {
    const squares: SquareIndex[] = [];
    let square = this.squareOf(head);
    let direction = firstOf(this.looseLinksOf(square));
    while (squares.length < count) {
      square += this.grid.offsets[direction];
      direction = this.onward(square, direction);
      squares.push(square);
    }
    return squares;
  }

  /** Makes a head's `nextMove`. */
  advance(head: Head, eats: boolean): void {
    const leader = this.squareOf(head);
    this.#stepHead(head, firstOf(this.looseLinksOf(leader)));
    if (eats) {
      this.bodyLength++;
      this.gap--;
    } else {
      const trailer = otherHead(head);
      this.#stepHead(trailer, this.#towardBody(this.squareOf(trailer)));
    }
  }

  /**
   * Moves a head one square. The link that it passes becomes fixed if it leads, and loose if it
   * trails.
   */
  #stepHead(head: Head, direction: DirectionIndex): void {
    this.#toggle(this.squareOf(head), direction, FirstBit.Fixed);
    if (head === 'front') this.#front += this.grid.offsets[direction];
    else this.#back += this.grid.offsets[direction];
  }

  #towardBody(head: SquareIndex): DirectionIndex {
    return firstOf(this.fixedLinksOf(head));
  }

  /** A link is recorded at both of its ends. */
  #toggle(square: SquareIndex, direction: DirectionIndex, firstBit: FirstBit): void {
    this.#bytes[square] ^= 1 << (firstBit + direction);
    this.#bytes[square + this.grid.offsets[direction]] ^= 1 << (firstBit + opposite(direction));
  }
}
