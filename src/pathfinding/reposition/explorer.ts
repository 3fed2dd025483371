import type { Position } from '../../board/layout.js';
import { directionOf, type MoveCode } from '../../board/move.js';
import { withRoomFor } from '../../support/arrays.js';
import { type Search, searchOn, WALLS_ONLY } from '../search.js';
import { couldHoldBoth, type LooseEnds } from './loose-ends.js';
import { PositionTable } from './position-table.js';
import { ShapeTree } from './shape-tree.js';

/** The fields of a frame on the stack, which stands for one position on the way being tried. */
const FRONT_SHAPE = 0;
const BACK_SHAPE = 1;
const FRONT_LENGTH = 2;
const NEXT_MOVE = 3;
const FIELDS = 4;

/** A limit that no way reaches: the round is a sweep of all positions. */
export const NO_LIMIT = 1_073_741_823;
/** Keeps the tables within about half a gigabyte, whatever the budget. */
const MOST_POSITIONS = 8_000_000;

export type RoundResult =
  | { readonly end: 'goal'; readonly moves: MoveCode[] }
  /** `nextLimit` is the least limit that would go farther; NO_LIMIT if nothing was cut off. */
  | { readonly end: 'finished'; readonly nextLimit: number }
  | { readonly end: 'interrupted' };

/** Depth-first search over the shapes of the loose ends, with its own stack and O(1) a position. */
export class Explorer {
  /** Positions expanded, over all rounds. */
  visited = 0;
  readonly #position: Position;
  readonly #ends: LooseEnds;
  readonly #looseCells: number;
  /** Zero for an end that might be used up; else enough to keep it out of the lower bound. */
  readonly #frontHandicap: number;
  readonly #backHandicap: number;
  readonly #shapes = new ShapeTree();
  readonly #table = new PositionTable();
  /** Its blocked squares are the body, in the position on top of the stack. */
  readonly #squares: Search;
  #stack: Int32Array = new Int32Array(32 * FIELDS);
  #round = 0;

  constructor(position: Position, ends: LooseEnds) {
    const { front, back } = ends;
    this.#position = position;
    this.#ends = ends;
    this.#looseCells = front.length + back.length - 2;
    this.#frontHandicap = couldHoldBoth(position, ends, 'back') ? 0 : NO_LIMIT;
    this.#backHandicap = couldHoldBoth(position, ends, 'front') ? 0 : NO_LIMIT;
    this.#stack.set([this.#shapeOf(front), this.#shapeOf(back), front.length - 1]);
    this.#squares = searchOn(position.terrain).begin(WALLS_ONLY, position.body);
  }

  /** No plan is shorter than this. NO_LIMIT or more if there can be none. */
  get lowerBound(): number {
    return this.#movesNeeded(this.#ends.front.length - 1);
  }

  /** Tries every way that could reach the goal in `limit` moves, until `visited` is `stopAt`. */
  explore(limit: number, stopAt: number): RoundResult {
    if (this.visited >= stopAt) return { end: 'interrupted' };
    const { steps } = this.#position.terrain;
    const shapes = this.#shapes;
    const table = this.#table;
    const squares = this.#squares;
    const round = ++this.#round;
    let stack = this.#stack;
    let nextLimit = NO_LIMIT;
    let depth = 0;
    table.arrive(stack[FRONT_SHAPE], stack[BACK_SHAPE], 0, round);
    stack[NEXT_MOVE] = 0;
    this.visited++;

    while (depth >= 0) {
      const frame = depth * FIELDS;
      const move = stack[frame + NEXT_MOVE]++;
      if (move === 8) {
        if (--depth >= 0) this.#takeBack(depth);
        continue;
      }
      const byFront = move < 4;
      const leading = stack[frame + (byFront ? FRONT_SHAPE : BACK_SHAPE)];
      const target = shapes.headOf(leading) + steps[directionOf(move)];
      if (!squares.isOpen(target)) continue;

      const frontLength = stack[frame + FRONT_LENGTH] + (byFront ? 1 : -1);
      const needed = this.#movesNeeded(frontLength);
      const total = depth + 1 + needed;
      if (total > limit) {
        nextLimit = Math.min(nextLimit, total);
        continue;
      }
      if (needed === 0) return { end: 'goal', moves: this.#unwind(depth) };

      const trailing = stack[frame + (byFront ? BACK_SHAPE : FRONT_SHAPE)];
      const longer = shapes.extended(leading, directionOf(move), target);
      const shorter = shapes.shortened(trailing);
      const front = byFront ? longer : shorter;
      const back = byFront ? shorter : longer;
      const isNew =
        limit === NO_LIMIT
          ? table.arriveOnce(front, back, depth + 1, round)
          : table.arrive(front, back, depth + 1, round);
      if (!isNew) continue;
      if (this.visited >= stopAt || table.size > MOST_POSITIONS) {
        this.#unwind(depth);
        return { end: 'interrupted' };
      }

      this.visited++;
      squares.block(target);
      squares.unblock(shapes.headOf(trailing));
      const next = ++depth * FIELDS;
      stack = this.#stack = withRoomFor(stack, next + FIELDS);
      stack[next + FRONT_SHAPE] = front;
      stack[next + BACK_SHAPE] = back;
      stack[next + FRONT_LENGTH] = frontLength;
      stack[next + NEXT_MOVE] = 0;
    }
    return { end: 'finished', nextLimit };
  }

  /** An end loses at most one cell a move, so this never overestimates. */
  #movesNeeded(frontLength: number): number {
    const backLength = this.#looseCells - frontLength;
    return Math.min(frontLength + this.#frontHandicap, backLength + this.#backHandicap);
  }

  #shapeOf(cells: readonly number[]): number {
    const { terrain } = this.#position;
    let shape = this.#shapes.root(cells[cells.length - 1]);
    for (let at = cells.length - 2; at >= 0; at--) {
      shape = this.#shapes.extended(
        shape,
        terrain.directionTo(cells[at + 1], cells[at]),
        cells[at],
      );
    }
    return shape;
  }

  #moveAt(depth: number): MoveCode {
    return this.#stack[depth * FIELDS + NEXT_MOVE] - 1;
  }

  /** Puts the body back as it was before the move made at `depth`. */
  #takeBack(depth: number): void {
    const byFront = this.#moveAt(depth) < 4;
    const leading = this.#stack[(depth + 1) * FIELDS + (byFront ? FRONT_SHAPE : BACK_SHAPE)];
    const trailing = this.#stack[depth * FIELDS + (byFront ? BACK_SHAPE : FRONT_SHAPE)];
    this.#squares.unblock(this.#shapes.headOf(leading));
    this.#squares.block(this.#shapes.headOf(trailing));
  }

  /** Returns to the first position, and gives the moves tried, the one at `depth` included. */
  #unwind(depth: number): MoveCode[] {
    for (let at = depth - 1; at >= 0; at--) this.#takeBack(at);
    return Array.from({ length: depth + 1 }, (_, at) => this.#moveAt(at));
  }
}
