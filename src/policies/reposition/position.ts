import { directionOf, type Head, headOf, type MoveIndex } from '../../board/move.js';
import type { PaddedGrid, SquareIndex } from '../../board/padded-grid.js';
import { DOWN, LEFT, RIGHT, UP } from '../../board/point.js';
import { WALL } from '../../board/square.js';
import { withCapacity } from '../../support/arrays.js';
import type { LooseEnds } from './loose-ends.js';
import { type Shape, ShapeTrie } from './shape-trie.js';

/** More moves than any plan has. */
export const NEVER = 1_073_741_823;
export const NO_MOVE = -1;

/** The fields that the stack holds for each move made. `Size` is how many there are. */
enum Made {
  Move,
  /** The moves that were still to try before it. */
  Untried,
  /** The shape that the other end had before it. */
  TrailingShape,
  Size,
}

/**
 * Where a depth-first search for a repositioning stands: the shapes of the two loose ends, and the
 * stack of moves that led to them. `nextMove`, `make` and `undo` are each O(1).
 *
 * Board can make and undo moves too. But the transposition table must compare two positions in
 * O(1), and a Board cannot do that. Nothing is eaten here, since no head can reach spam. A test
 * checks that this class and Board agree.
 */
export class Position {
  front: Shape;
  back: Shape;
  /** How many moves have been made. */
  depth = 0;
  readonly #grid: PaddedGrid;
  readonly #shapes = new ShapeTrie();
  /** 1 for each square under the body. */
  readonly #covered: Uint8Array;
  readonly #looseCells: number;
  #frontLength: number;
  /** Added to an end's length in the estimate: NEVER for an end that cannot vanish, else 0. */
  readonly #frontPenalty: number;
  readonly #backPenalty: number;
  #stack: Int32Array = new Int32Array(32 * Made.Size);
  /**
   * The moves still to try from here. They are a set of at most eight, kept as the bits of one number
   * so that a position needs no array. Bit n is 1 if move n is in the set:
   *
   *     move    7 6 5 4   3 2 1 0
   *             l d r u   L D R U      The back's four moves, and the front's.
   *     bits    0 0 1 0   0 0 0 1      Here the front can go up, and the back right.
   */
  #untried = 0;

  constructor(grid: PaddedGrid, body: readonly SquareIndex[], ends: LooseEnds) {
    this.#grid = grid;
    this.#covered = new Uint8Array(grid.squares.length);
    for (const cell of body) this.#covered[cell] = 1;
    this.front = this.#shapeOf(ends.front);
    this.back = this.#shapeOf(ends.back);
    this.#frontLength = ends.front.length - 1;
    this.#looseCells = ends.front.length + ends.back.length - 2;
    this.#frontPenalty = ends.mayVanish.front ? 0 : NEVER;
    this.#backPenalty = ends.mayVanish.back ? 0 : NEVER;
  }

  /**
   * The heuristic, h: at least this many more moves are needed, and 0 means that the DESC is free. An
   * end must vanish, and it loses at most one cell a move, so h is admissible: never too high.
   */
  get estimate(): number {
    return this.#estimateFor(this.#frontLength);
  }

  estimateAfter(head: Head): number {
    return this.#estimateFor(this.#frontLength + (head === 'front' ? 1 : -1));
  }

  /** The moves made so far. */
  get moves(): MoveIndex[] {
    return Array.from({ length: this.depth }, (_, at) => this.#stack[at * Made.Size + Made.Move]);
  }

  /** Goes back to the first position, with all its moves still to try. */
  restart(): void {
    while (this.depth > 0) this.undo();
    const shapes = this.#shapes;
    this.#untried =
      this.#openDirections(shapes.tipOf(this.front)) |
      (this.#openDirections(shapes.tipOf(this.back)) << 4);
  }

  /** A legal move that has not been tried from here, or NO_MOVE. */
  nextMove(): MoveIndex {
    // `bits & -bits` keeps only the lowest 1: 0110 gives 0010. That has 30 of its 32 bits above it,
    // which clz32 counts, so it is move 31 - 30 = 1. An empty set gives 31 - 32: NO_MOVE.
    const lowestBit = this.#untried & -this.#untried;
    this.#untried ^= lowestBit;
    return 31 - Math.clz32(lowestBit);
  }

  /** Gives up the untried moves of one head. */
  skipMovesOf(head: Head): void {
    this.#untried &= head === 'front' ? 0b1111_0000 : 0b0000_1111;
  }

  make(move: MoveIndex): void {
    const shapes = this.#shapes;
    const byFront = headOf(move) === 'front';
    const leading = byFront ? this.front : this.back;
    const trailing = byFront ? this.back : this.front;
    this.#push(move, trailing);

    // One end grows by a cell, and the other shrinks by one.
    const target = shapes.tipOf(leading) + this.#grid.offsets[directionOf(move)];
    const longer = shapes.extended(leading, directionOf(move), target);
    const shorter = shapes.shortened(trailing);
    this.front = byFront ? longer : shorter;
    this.back = byFront ? shorter : longer;
    this.#frontLength += byFront ? 1 : -1;

    // The trailing head looks for moves before its old square is uncovered. That leaves out the
    // move back onto it, which would only undo this one.
    this.#covered[target] = 1;
    const ofTrailer = this.#openDirections(shapes.tipOf(shorter));
    this.#covered[shapes.tipOf(trailing)] = 0;
    const ofLeader = this.#openDirections(target);
    this.#untried = byFront ? ofLeader | (ofTrailer << 4) : ofTrailer | (ofLeader << 4);
  }

  undo(): void {
    const shapes = this.#shapes;
    const stack = this.#stack;
    const made = --this.depth * Made.Size;
    const byFront = headOf(stack[made + Made.Move]) === 'front';
    const leading = byFront ? this.front : this.back;
    const trailing = stack[made + Made.TrailingShape];
    this.#covered[shapes.tipOf(leading)] = 0;
    this.#covered[shapes.tipOf(trailing)] = 1;
    this.front = byFront ? shapes.shortened(leading) : trailing;
    this.back = byFront ? trailing : shapes.shortened(leading);
    this.#frontLength += byFront ? -1 : 1;
    this.#untried = stack[made + Made.Untried];
  }

  #push(move: MoveIndex, trailing: Shape): void {
    const made = this.depth++ * Made.Size;
    if (made === this.#stack.length) this.#stack = withCapacity(this.#stack, made + Made.Size);
    const stack = this.#stack;
    stack[made + Made.Move] = move;
    stack[made + Made.Untried] = this.#untried;
    stack[made + Made.TrailingShape] = trailing;
  }

  /** The directions in which a head on this square could move, as the bits L D R U. */
  #openDirections(square: SquareIndex): number {
    const { squares, stride } = this.#grid;
    const covered = this.#covered;
    // Written out, because a loop or a helper function makes the search a seventh slower.
    const up = Number(squares[square - stride] !== WALL) & ~covered[square - stride];
    const right = Number(squares[square + 1] !== WALL) & ~covered[square + 1];
    const down = Number(squares[square + stride] !== WALL) & ~covered[square + stride];
    const left = Number(squares[square - 1] !== WALL) & ~covered[square - 1];
    return (up << UP) | (right << RIGHT) | (down << DOWN) | (left << LEFT);
  }

  #estimateFor(frontLength: number): number {
    const backLength = this.#looseCells - frontLength;
    return Math.min(frontLength + this.#frontPenalty, backLength + this.#backPenalty);
  }

  /** The cells run from a head to its anchor, and a shape is spelled the other way. */
  #shapeOf(cells: readonly SquareIndex[]): Shape {
    let shape = this.#shapes.root(cells[cells.length - 1]);
    for (let at = cells.length - 2; at >= 0; at--) {
      const direction = this.#grid.directionTo(cells[at + 1], cells[at]);
      shape = this.#shapes.extended(shape, direction, cells[at]);
    }
    return shape;
  }
}
