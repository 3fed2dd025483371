import FlatQueue from 'flatqueue';
import type { Board } from '../../../board/board.js';
import type { MoveIndex } from '../../../board/move.js';
import type { SquareIndex } from '../../../board/padded-grid.js';
import { SPAM } from '../../../board/square.js';
import { MOVE_WORK, type WorkMeter } from '../../work-meter.js';
import { MoveTree, SINGLE_MOVES, type TreeNode } from '../move-tree.js';

/**
 * No exact search is tried past this many cells and spam together, since each lengthens every key.
 */
const MAX_KEY_LENGTH = 2000;
const MAX_BYTES = 250_000_000;
/**
 * The memory for a position, apart from its key: a node, and its entries in the table and the
 * queue.
 */
const BYTES_PER_POSITION = 200;
/** The work of the table and the heap, for each position. */
const POSITION_WORK = 40;

interface Node extends TreeNode {
  /** Set once the same position has been queued again, with fewer moves. */
  isStale: boolean;
}

interface FrontierOptions {
  /** Whether a position is queued again each time that it is reached in fewer moves. */
  readonly reopens: boolean;
  readonly maxBytes?: number | undefined;
}

export function suitsExactSearch({ desc, grid }: Board): boolean {
  return desc.length + grid.spam <= MAX_KEY_LENGTH;
}

/**
 * The memory of a best-first search over positions. A priority queue holds the positions still to
 * expand. A table holds all the positions met so far, so that none is searched twice for nothing.
 *
 * A position is the body and the spam left. The rules do not tell the heads apart, so these two are
 * one position:
 *
 *     >>@.$      @<<.$
 *
 * Positions are compared exactly, not by hash, so a collision cannot turn into a false proof.
 */
export class Frontier {
  readonly tree: MoveTree;
  readonly #board: Board;
  readonly #spam: readonly SquareIndex[];
  readonly #reopens: boolean;
  readonly #queue = new FlatQueue<Node>();
  readonly #table = new Map<string, Node>();
  #roomLeft: number;

  constructor(board: Board, { reopens, maxBytes = MAX_BYTES }: FrontierOptions) {
    this.tree = new MoveTree(board);
    this.#board = board;
    this.#spam = board.grid.indexesOf(SPAM);
    this.#reopens = reopens;
    this.#roomLeft =
      maxBytes / (BYTES_PER_POSITION + 2 * (board.desc.length + 2 * board.grid.spam));
    const root = { parent: undefined, moves: [], depth: 0, isStale: false };
    this.#table.set(this.#key(), root);
    this.#queue.push(root, 0);
  }

  /** Whether it has used up its memory, so that the search must stop. */
  get isFull(): boolean {
    return this.#roomLeft <= 0;
  }

  /** The priority of the next position; Infinity if there is none. */
  get lowestPriority(): number {
    while (this.#queue.peek()?.isStale) this.#queue.pop();
    return this.#queue.peekValue() ?? Infinity;
  }

  /**
   * Takes the next position, and shows it on the board. Read `lowestPriority` first, to drop stale
   * ones.
   */
  take(work: WorkMeter): TreeNode {
    const node = this.#queue.pop() as Node;
    this.tree.goTo(node, work);
    return node;
  }

  /**
   * Queues the position that a legal move leads to from the one just taken, unless it is known
   * already.
   */
  add(parent: TreeNode, move: MoveIndex, priority: number, work: WorkMeter): void {
    const record = this.#board.make(move);
    const key = this.#key();
    this.#board.undo(record);
    work.spend(MOVE_WORK + POSITION_WORK + key.length);

    const depth = parent.depth + 1;
    const known = this.#table.get(key);
    if (known !== undefined) {
      if (!this.#reopens || known.depth <= depth) return;
      known.isStale = true;
    }
    const node = { parent, moves: SINGLE_MOVES[move], depth, isStale: false };
    this.#table.set(key, node);
    this.#queue.push(node, priority);
    this.#roomLeft--;
  }

  /**
   * The position as a string. It has a character for each spam, which says whether it is still
   * there. Two more give the square of whichever head comes first in reading order. The rest give
   * the direction from each cell to the next.
   */
  #key(): string {
    const board = this.#board;
    const { grid } = board;
    const head = board.squareOf('front') < board.squareOf('back') ? 'front' : 'back';
    const cells = board.cellsFrom(head);
    const codes = this.#spam.map((square): number => (grid.squares[square] === SPAM ? 1 : 0));
    codes.push(cells[0] >>> 16, cells[0] & 0xffff);
    for (let at = 1; at < cells.length; at++)
      codes.push(grid.directionTo(cells[at - 1], cells[at]));
    return String.fromCharCode(...codes);
  }
}
