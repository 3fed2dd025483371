import type { Board } from '../../../board/board.js';
import type { MoveIndex } from '../../../board/move.js';
import type { UndoRecord } from '../../../board/undo-record.js';

/** A node of the search tree: a sequence of moves, held as its last move and the node before. */
export interface BeamNode {
  readonly parent: BeamNode | undefined;
  readonly move: MoveIndex;
  readonly depth: number;
}

export function movesOf(node: BeamNode): MoveIndex[] {
  const moves: MoveIndex[] = [];
  for (let rest = node; rest.parent !== undefined; rest = rest.parent) moves.push(rest.move);
  return moves.reverse();
}

/** Takes one board from node to node: it undoes moves up to their common ancestor, and makes the rest. */
export class TreeWalker {
  readonly board: Board;
  /** Moves made and undone. */
  work = 0;
  /** The nodes from the root's child down to where the board stands, and the record of each move. */
  readonly #nodes: BeamNode[] = [];
  readonly #records: UndoRecord[] = [];

  constructor(board: Board) {
    this.board = board;
  }

  /** The move that would take the last one back, if there is a last one. */
  get reverseMove(): MoveIndex | undefined {
    const last = this.#records.at(-1);
    return last === undefined ? undefined : this.board.reverseOf(last);
  }

  goTo(node: BeamNode): void {
    const missing: BeamNode[] = [];
    let ancestor = node;
    while (ancestor.parent !== undefined && this.#nodes[ancestor.depth - 1] !== ancestor) {
      missing.push(ancestor);
      ancestor = ancestor.parent;
    }
    this.work += this.#nodes.length - ancestor.depth + missing.length;
    while (this.#nodes.length > ancestor.depth) {
      this.board.undo(this.#records.pop() as UndoRecord);
      this.#nodes.pop();
    }
    for (const next of missing.reverse()) {
      this.#records.push(this.board.make(next.move));
      this.#nodes.push(next);
    }
  }
}
