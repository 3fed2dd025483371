import { mapEnd } from '../collections/dl-deque.js';
import { cellOf, Desc, slide } from './desc.js';
import type { Layout, Position } from './layout.js';
import { directionOf, type Head, headOf, MOVE_CODES, type MoveCode, otherHead } from './move.js';
import type { Point } from './point.js';
import { COVERED, EMPTY, freeBit, isFree, SPAM } from './square.js';
import { startingBody } from './start.js';
import type { Terrain } from './terrain.js';

/** A grid with a DESC on it: the one place where a move is judged and made. */
export class Board {
  /** The squares under the DESC are COVERED. */
  readonly terrain: Terrain;
  readonly desc: Desc;
  #front: number;
  #back: number;

  /** Copies the layout. Spam under the body is dropped. */
  constructor(layout: Layout) {
    const body = startingBody(layout);
    const terrain = layout.terrain.copy();
    for (const cell of body) terrain.set(cell, COVERED);
    this.terrain = terrain;
    this.desc = descAlong(terrain, body, layout.dominant ?? 'front');
    this.#front = body[0];
    this.#back = body[body.length - 1];
  }

  squareOf(head: Head): number {
    return head === 'front' ? this.#front : this.#back;
  }

  /** The squares of the `count` cells nearest a head, that head first. */
  cellsFrom(head: Head, count = this.desc.length): number[] {
    return mapEnd(this.desc, head, count, ({ x, y }) => this.terrain.indexOf(x, y));
  }

  /** The steps from the nearer head to a square, were nothing in the way. */
  distanceTo(square: number): number {
    const { terrain } = this;
    return Math.min(terrain.manhattan(this.#front, square), terrain.manhattan(this.#back, square));
  }

  /** Where the move would land. */
  targetOf(move: MoveCode): number {
    return this.squareOf(headOf(move)) + this.terrain.steps[directionOf(move)];
  }

  isLegal(move: MoveCode): boolean {
    return isFree(this.terrain.codes[this.targetOf(move)]);
  }

  legalMoves(): MoveCode[] {
    return MOVE_CODES.filter((move) => this.isLegal(move));
  }

  /** Writes 1 for each of MOVES that is legal, else 0. */
  writeMask(into: Uint8Array): Uint8Array {
    const { codes, steps } = this.terrain;
    for (let direction = 0; direction < 4; direction++) {
      into[direction] = freeBit(codes[this.#front + steps[direction]]);
      into[4 + direction] = freeBit(codes[this.#back + steps[direction]]);
    }
    return into;
  }

  canMove(): boolean {
    for (let move = 0; move < 8; move++) if (this.isLegal(move)) return true;
    return false;
  }

  /** Makes a legal move. Returns the square uncovered, or nothing if the DESC ate. */
  advance(move: MoveCode): Point | undefined {
    const { terrain, desc } = this;
    const head = headOf(move);
    const target = this.targetOf(move);
    const vacated = slide(desc, head, directionOf(move), terrain.codes[target] === SPAM);
    if (head === 'front') this.#front = target;
    else this.#back = target;
    if (vacated === undefined) {
      terrain.set(target, COVERED);
    } else {
      terrain.codes[target] = COVERED;
      this.#drawIn(otherHead(head));
    }
    return vacated;
  }

  /** The board as it stands. The position borrows its terrain. */
  toPosition(): Position {
    return { terrain: this.terrain, body: this.cellsFrom('front'), dominant: this.desc.dominant };
  }

  copy(): Board {
    return new Board(this.toPosition());
  }

  /** Uncovers the square that the trailing head has left. */
  #drawIn(trailer: Head): void {
    const { x, y } = cellOf(this.desc, trailer);
    this.terrain.codes[this.squareOf(trailer)] = EMPTY;
    if (trailer === 'front') this.#front = this.terrain.indexOf(x, y);
    else this.#back = this.terrain.indexOf(x, y);
  }
}

/** The body has been checked, so it is grown by the dominant head, whose moves need no checks. */
function descAlong(terrain: Terrain, body: readonly number[], dominant: Head): Desc {
  const cells = dominant === 'front' ? [...body].reverse() : body;
  const firstTwo = [terrain.pointAt(cells[0]), terrain.pointAt(cells[1])];
  const desc = new Desc(dominant === 'front' ? firstTwo.reverse() : firstTwo, dominant);
  for (let at = 2; at < cells.length; at++) {
    slide(desc, dominant, terrain.directionTo(cells[at - 1], cells[at]), true);
  }
  return desc;
}
