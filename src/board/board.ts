import { Desc } from './desc.js';
import type { Layout, Position } from './layout.js';
import { directionOf, type Head, headOf, MOVE_CODES, type MoveCode } from './move.js';
import type { Point } from './point.js';
import { COVERED, EMPTY, isFree, SPAM } from './square.js';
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
    const [front, second, ...rest] = body.map((cell) => terrain.pointAt(cell));
    // The body is known not to overlap, and only the constructor would check that again.
    const desc = new Desc([front, second], layout.dominant);
    for (const cell of rest) desc.push(cell);
    for (const cell of body) terrain.set(cell, COVERED);
    this.terrain = terrain;
    this.desc = desc;
    this.#front = body[0];
    this.#back = body[body.length - 1];
  }

  squareOf(head: Head): number {
    return head === 'front' ? this.#front : this.#back;
  }

  /** The squares of the `count` cells nearest a head, that head first. */
  cellsFrom(head: Head, count = this.desc.length): number[] {
    return this.desc.mapEnd(head, count, ({ x, y }) => this.terrain.indexOf(x, y));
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

  canMove(): boolean {
    for (let move = 0; move < 8; move++) if (this.isLegal(move)) return true;
    return false;
  }

  /** Makes a legal move. Returns the square uncovered, or nothing if the DESC ate. */
  advance(move: MoveCode): Point | undefined {
    const { terrain, desc } = this;
    const target = this.targetOf(move);
    const eats = terrain.codes[target] === SPAM;
    const vacated = desc.slide(headOf(move), directionOf(move), eats);
    terrain.set(target, COVERED);
    if (vacated !== undefined) terrain.codes[terrain.indexOf(vacated.x, vacated.y)] = EMPTY;
    const { front, back } = desc;
    this.#front = terrain.indexOf(front.x, front.y);
    this.#back = terrain.indexOf(back.x, back.y);
    return vacated;
  }

  /** The board as it stands. The position borrows its terrain. */
  toPosition(): Position {
    return { terrain: this.terrain, body: this.cellsFrom('front'), dominant: this.desc.dominant };
  }

  copy(): Board {
    return new Board(this.toPosition());
  }
}
