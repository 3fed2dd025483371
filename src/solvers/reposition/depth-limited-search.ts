import type { Position } from '../../board/indexed-level.js';
import { directionOf, type MoveIndex } from '../../board/move.js';
import { searchOn, WALLS_ONLY } from '../../pathfinding/grid-bfs.js';
import { withCapacity } from '../../support/arrays.js';
import { couldHoldBoth, type LooseEnds } from './loose-ends.js';
import { ShapeTree } from './shape-trie.js';
import { PositionTable } from './transposition-table.js';

/** A frame of the stack holds a move on the way being tried, and what is needed to take it back. */
enum Frame {
  Move,
  /** The other moves still to try there, one bit each. */
  Untried,
  /** The shape that the trailing end had. */
  Trailing,
  Size,
}

/** A limit that no way reaches: the round is a sweep of all positions. */
export const NO_LIMIT = 1_073_741_823;
/** Keeps the tables under a gigabyte, whatever the budget. */
const MAX_POSITIONS = 8_000_000;

type RoundResult =
  | { readonly end: 'goal'; readonly moves: MoveIndex[] }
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
  /** The first position. */
  readonly #front: number;
  readonly #back: number;
  #stack: Int32Array = new Int32Array(32 * Frame.Size);
  #round = 0;

  constructor(position: Position, ends: LooseEnds) {
    const { front, back } = ends;
    this.#position = position;
    this.#ends = ends;
    this.#looseCells = front.length + back.length - 2;
    this.#frontHandicap = couldHoldBoth(position, ends, 'back') ? 0 : NO_LIMIT;
    this.#backHandicap = couldHoldBoth(position, ends, 'front') ? 0 : NO_LIMIT;
    this.#front = this.#shapeOf(front);
    this.#back = this.#shapeOf(back);
  }

  /** No plan is shorter than this. NO_LIMIT or more if there can be none. */
  get lowerBound(): number {
    return this.#movesNeeded(this.#ends.front.length - 1);
  }

  /** Tries every way that could reach the goal in `limit` moves, until `visited` is `stopAt`. */
  explore(limit: number, stopAt: number): RoundResult {
    if (this.visited >= stopAt) return { end: 'interrupted' };
    const { grid, body } = this.#position;
    // Its blocked squares follow the body.
    const squares = searchOn(grid).begin(WALLS_ONLY, body);
    const shapes = this.#shapes;
    const table = this.#table;
    const round = ++this.#round;
    const isSweep = limit === NO_LIMIT;
    let stack = this.#stack;
    let nextLimit = NO_LIMIT;
    let depth = 0;
    let front = this.#front;
    let back = this.#back;
    let frontLength = this.#ends.front.length - 1;
    let untried =
      squares.openDirections(shapes.headOf(front)) |
      (squares.openDirections(shapes.headOf(back)) << 4);
    table.arrive(front, back, 0, round, isSweep);
    this.visited++;

    while (untried !== 0 || depth > 0) {
      if (untried === 0) {
        const frame = --depth * Frame.Size;
        const byFront = stack[frame + Frame.Move] < 4;
        const leading = byFront ? front : back;
        const trailing = stack[frame + Frame.Trailing];
        squares.unblock(shapes.headOf(leading));
        squares.block(shapes.headOf(trailing));
        front = byFront ? shapes.shortened(leading) : trailing;
        back = byFront ? trailing : shapes.shortened(leading);
        frontLength += byFront ? -1 : 1;
        untried = stack[frame + Frame.Untried];
        continue;
      }
      const move = 31 - Math.clz32(untried & -untried);
      const byFront = move < 4;
      const needed = this.#movesNeeded(frontLength + (byFront ? 1 : -1));
      if (depth + 1 + needed > limit) {
        nextLimit = Math.min(nextLimit, depth + 1 + needed);
        untried &= byFront ? 0xf0 : 0x0f;
        continue;
      }
      if (needed === 0) return { end: 'goal', moves: [...this.#movesMade(depth), move] };

      untried ^= 1 << move;
      const leading = byFront ? front : back;
      const trailing = byFront ? back : front;
      const target = shapes.headOf(leading) + grid.offsets[directionOf(move)];
      const longer = shapes.extended(leading, directionOf(move), target);
      const shorter = shapes.shortened(trailing);
      const nextFront = byFront ? longer : shorter;
      const nextBack = byFront ? shorter : longer;
      if (!table.arrive(nextFront, nextBack, depth + 1, round, isSweep)) continue;
      if (this.visited >= stopAt || table.size > MAX_POSITIONS) return { end: 'interrupted' };

      const frame = depth++ * Frame.Size;
      if (frame === stack.length) stack = this.#stack = withCapacity(stack, frame + Frame.Size);
      stack[frame + Frame.Move] = move;
      stack[frame + Frame.Untried] = untried;
      stack[frame + Frame.Trailing] = trailing;
      front = nextFront;
      back = nextBack;
      frontLength += byFront ? 1 : -1;
      // The trailing head looks around before its old square is opened: that move only undoes this.
      squares.block(target);
      untried = squares.openDirections(shapes.headOf(shorter)) << (byFront ? 4 : 0);
      squares.unblock(shapes.headOf(trailing));
      untried |= squares.openDirections(target) << (byFront ? 0 : 4);
      this.visited++;
    }
    return { end: 'finished', nextLimit };
  }

  /** An end loses at most one cell a move, so this never overestimates. */
  #movesNeeded(frontLength: number): number {
    const backLength = this.#looseCells - frontLength;
    return Math.min(frontLength + this.#frontHandicap, backLength + this.#backHandicap);
  }

  #shapeOf(cells: readonly number[]): number {
    const { grid } = this.#position;
    let shape = this.#shapes.root(cells[cells.length - 1]);
    for (let at = cells.length - 2; at >= 0; at--) {
      shape = this.#shapes.extended(shape, grid.directionTo(cells[at + 1], cells[at]), cells[at]);
    }
    return shape;
  }

  #movesMade(count: number): MoveIndex[] {
    const moves: MoveIndex[] = [];
    for (let at = 0; at < count; at++) moves.push(this.#stack[at * Frame.Size + Frame.Move]);
    return moves;
  }
}
