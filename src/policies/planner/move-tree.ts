import type { Board } from '../../board/board.js';
import { MOVE_INDEXES, type MoveIndex } from '../../board/move.js';
import type { UndoRecord } from '../../board/undo-record.js';
import { MOVE_WORK, type WorkMeter } from '../work-meter.js';

/** A position, stored as the moves that lead to it from its parent. */
export interface TreeNode {
  readonly parent: TreeNode | undefined;
  readonly moves: readonly MoveIndex[];
  /** The number of moves from the root. */
  readonly depth: number;
}

export const ROOT: TreeNode = { parent: undefined, moves: [], depth: 0 };

/** A one-move list for each move. Nodes share these, which saves an array for each node. */
export const SINGLE_MOVES = /* @__PURE__ */ MOVE_INDEXES.map((move) => [move]);

/**
 * Lets one board show every position of a search in turn, so that a node needs no board of its own.
 * To get from one node to another, it undoes moves as far as their nearest common ancestor. Then it
 * makes the moves down to the new node.
 *
 *     root ─R─ a ─D─ b           from b to d: undo D, then make r and u
 *              └─r── c ─u─ d
 *
 * Invariant: the board shows the current node, and there is an undo record for each move to it.
 */
export class MoveTree {
  readonly #board: Board;
  readonly #records: UndoRecord[] = [];
  #current = ROOT;

  /** The board as it stands is the root. */
  constructor(board: Board) {
    this.#board = board;
  }

  goTo(node: TreeNode, work: WorkMeter): void {
    const descent: TreeNode[] = [];
    let from = this.#current;
    let to = node;
    while (to !== from && to.parent !== undefined) {
      if (from.parent !== undefined && from.depth >= to.depth) {
        from = from.parent;
      } else {
        descent.push(to);
        to = to.parent;
      }
    }
    this.#undoTo(to.depth);
    for (let next = descent.pop(); next; next = descent.pop()) {
      const { moves } = next;
      for (let at = 0; at < moves.length; at++) this.#records.push(this.#board.make(moves[at]));
    }
    this.#current = node;
    work.spend(MOVE_WORK * (node.depth - to.depth));
  }

  /** Puts the board back as it was. */
  goToRoot(): void {
    this.#undoTo(0);
    this.#current = ROOT;
  }

  #undoTo(depth: number): void {
    while (this.#records.length > depth) this.#board.undo(this.#records.pop() as UndoRecord);
  }
}

/** All the moves from the root to a node. */
export function movesTo(node: TreeNode): MoveIndex[] {
  const parts: (readonly MoveIndex[])[] = [];
  for (let at: TreeNode | undefined = node; at !== undefined; at = at.parent) parts.push(at.moves);
  return parts.reverse().flat();
}
