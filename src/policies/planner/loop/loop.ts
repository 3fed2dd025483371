import { type Head, otherHead } from '../../../board/move.js';
import type { PaddedGrid, SquareIndex } from '../../../board/padded-grid.js';
import { type DirectionIndex, opposite } from '../../../board/point.js';
import { WALL } from '../../../board/square.js';
import { type Cycle, type Memory, recall, remember } from '../../memory.js';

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

/** A state of a Loop that it can go back to. The versions of one Loop form a tree. */
export interface Version {
  readonly parent: Version | undefined;
  readonly depth: number;
  /** The part of the loop's log that leads here from the parent. */
  readonly logStart: number;
  readonly logEnd: number;
  readonly front: SquareIndex;
  readonly back: SquareIndex;
  readonly bodyLength: number;
  readonly length: number;
}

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
 * A square is one byte. The lower four bits are its links, and the upper four say which of them are
 * fixed. The top right corner, with fixed links left (8) and down (4), is 1100 1100.
 *
 * A search needs a loop for each of its nodes, and a copy would cost as much as the board is large.
 * So one Loop shows them all in turn: see `save` and `restore`.
 */
export class Loop {
  readonly grid: PaddedGrid;
  /** How many squares it has. */
  length: number;
  bodyLength: number;
  readonly #bytes: Uint8Array;
  #front: SquareIndex;
  #back: SquareIndex;
  /** Every bit that has been flipped, as 8 × square + bit. */
  readonly #log: number[] = [];
  /** The part of the log from here on is not in any version. */
  #unsaved = 0;
  #version: Version | undefined;

  /** The body, given front first, should lie along the loop. `holds` says whether it does. */
  constructor(grid: PaddedGrid, { start, directions }: Memory, body: readonly SquareIndex[]) {
    const { squares, offsets } = grid;
    this.grid = grid;
    this.length = directions.length;
    this.bodyLength = body.length;
    this.#front = body[0];
    this.#back = body[body.length - 1];
    this.#bytes = new Uint8Array(squares.length);
    for (let at = 0, square = grid.indexOf(start.x, start.y); at < directions.length; at++) {
      this.#flip(square, FirstBit.Links + directions[at]);
      square += offsets[directions[at]];
    }
    for (let at = 1; at < body.length; at++) {
      this.#flip(body[at], FirstBit.Fixed + grid.directionTo(body[at], body[at - 1]));
    }
    for (let square = 0; square < squares.length; square++) {
      if (squares[square] === WALL) this.#bytes[square] = Bits.Wall;
    }
  }

  /** The cycle's first `bodyLength` squares are the body, from its front to its back. */
  static along(grid: PaddedGrid, cycle: Cycle, bodyLength: number): Loop {
    return new Loop(grid, remember(grid, cycle), cycle.slice(0, bodyLength));
  }

  /** Whether each link between these cells is a link of the loop. */
  holds(body: readonly SquareIndex[]): boolean {
    return body.every((cell) => (this.fixedLinksOf(cell) & ~this.linksOf(cell)) === 0);
  }

  /** How many of its squares the body does not cover. The DESC can safely eat that many times. */
  get gap(): number {
    return this.length - this.bodyLength;
  }

  toMemory(): Memory {
    const directions = new Uint8Array(this.length);
    let square = this.#front;
    let direction = this.towardBody('front');
    for (let at = 0; at < directions.length; at++) {
      directions[at] = direction;
      square += this.grid.offsets[direction];
      direction = this.onward(square, direction);
    }
    return { start: this.grid.pointAt(this.#front), directions };
  }

  /** Its squares in order, beginning with the body. */
  toCycle(): Cycle {
    return recall(this.grid, this.toMemory());
  }

  /** Makes the loop as it stands a version, and a child of the last one saved or restored. */
  save(): Version {
    const parent = this.#version;
    this.#version = {
      parent,
      depth: parent === undefined ? 0 : parent.depth + 1,
      logStart: this.#unsaved,
      logEnd: this.#log.length,
      front: this.#front,
      back: this.#back,
      bodyLength: this.bodyLength,
      length: this.length,
    };
    this.#unsaved = this.#log.length;
    return this.#version;
  }

  /**
   * Goes to a version, and returns how many bits that flipped. A flip undoes itself, and flips can
   * be made in any order. So it is enough to repeat the log of each version on the way:
   *
   *     root ─ a ─ b           from b to d, repeat the flips of b, c and d
   *             └─ c ─ d
   */
  restore(version: Version): number {
    let flips = this.#repeat(this.#unsaved, this.#log.length);
    if (flips > 0) this.#log.length = this.#unsaved;
    for (let from = this.#version as Version, to = version; from !== to; ) {
      const deeper = from.depth > to.depth ? from : to;
      flips += this.#repeat(deeper.logStart, deeper.logEnd);
      if (deeper === from) from = from.parent as Version;
      else to = to.parent as Version;
    }
    this.#version = version;
    this.#front = version.front;
    this.#back = version.back;
    this.bodyLength = version.bodyLength;
    this.length = version.length;
    return flips;
  }

  squareOf(head: Head): SquareIndex {
    return head === 'front' ? this.#front : this.#back;
  }

  /** The cell next to a head, where that head will be if the other one moves. */
  neckOf(head: Head): SquareIndex {
    return this.squareOf(head) + this.grid.offsets[this.towardBody(head)];
  }

  towardBody(head: Head): DirectionIndex {
    return firstOf(this.fixedLinksOf(this.squareOf(head)));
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
    this.#toggle(square, FirstBit.Links + direction);
  }

  /** The way that a head goes along the loop. The square there is free unless the gap is 0. */
  nextDirection(head: Head): DirectionIndex {
    return firstOf(this.looseLinksOf(this.squareOf(head)));
  }

  nextSquare(head: Head): SquareIndex {
    return this.squareOf(head) + this.grid.offsets[this.nextDirection(head)];
  }

  /** The next squares along the loop from a head. */
  ahead(head: Head, count: number): SquareIndex[] {
    const squares: SquareIndex[] = [];
    let square = this.squareOf(head);
    let direction = this.nextDirection(head);
    while (squares.length < count) {
      square += this.grid.offsets[direction];
      direction = this.onward(square, direction);
      squares.push(square);
    }
    return squares;
  }

  /** Moves a head one square along the loop. */
  advance(head: Head, eats: boolean): void {
    this.#stepHead(head, this.nextDirection(head));
    if (eats) {
      this.bodyLength++;
    } else {
      const trailer = otherHead(head);
      this.#stepHead(trailer, this.towardBody(trailer));
    }
  }

  /**
   * Moves a head one square. The link that it passes becomes fixed if it leads, and loose if it
   * trails.
   */
  #stepHead(head: Head, direction: DirectionIndex): void {
    this.#toggle(this.squareOf(head), FirstBit.Fixed + direction);
    if (head === 'front') this.#front += this.grid.offsets[direction];
    else this.#back += this.grid.offsets[direction];
  }

  #toggle(square: SquareIndex, bit: number): void {
    this.#flip(square, bit);
    this.#log.push(8 * square + bit);
  }

  #repeat(logStart: number, logEnd: number): number {
    for (let at = logStart; at < logEnd; at++) this.#flip(this.#log[at] >> 3, this.#log[at] & 7);
    return logEnd - logStart;
  }

  /** A link is recorded at both of its ends. Bit 1 is right, so at the far end it is 1 ^ 2: left. */
  #flip(square: SquareIndex, bit: number): void {
    this.#bytes[square] ^= 1 << bit;
    this.#bytes[square + this.grid.offsets[bit & 3]] ^= 1 << (bit ^ 2);
  }
}
