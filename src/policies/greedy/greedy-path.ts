import type { Board } from '../../board/board.js';
import {
  type Head,
  headOf,
  type MoveIndex,
  moveIndex,
  movesAlong,
  otherHead,
} from '../../board/move.js';
import type { SquareIndex } from '../../board/padded-grid.js';
import { SPAM } from '../../board/square.js';
import { GridBfs, WALLS_AND_BODY } from '../../pathfinding/grid-bfs.js';
import type { Scratch } from '../../pathfinding/scratch.js';

export interface GreedyPath {
  /** The moves up to the next meal; `undefined` where neither head has a direct path. */
  readonly moves: MoveIndex[] | undefined;
  /** The squares that its searches expanded. */
  readonly expanded: number;
}

/**
 * Finds the moves that greedy play makes up to its next meal. By the rules, greedy play runs a
 * breadth-first search from both heads before every move. This function gives the same moves with
 * about one search for each meal.
 *
 * The leading head is on a shortest path and stays on one, so a new search from it would tell
 * nothing new. Only the trailing head can bring a surprise, as it is pulled past spam that the body
 * had hidden:
 *
 *     #$######       The front is 4 moves from spam, and the back has no path.
 *     >>>@...$
 *
 *     #$######       One move later the front needs 3 more, but the back only 1,
 *     .>>>@..$       so the back takes over.
 *
 * After n moves, the trailing head will stand where the nth cell from its end stands now. So no
 * move has to be made. It is enough to search from each of those cells in turn, and see whether
 * spam is nearer from there.
 *
 * Those searches see the body where it lies now, not where it will lie. That changes no answer. The
 * two differ only on squares that a head has stood on by then, and from those it found no nearer
 * spam.
 */
export function greedyPath(board: Board, scratch: Scratch): GreedyPath {
  const { dominant, length } = board.desc;
  // Where spam is dense, most meals are one move away and need no search.
  const bite = biteBy(board, dominant) ?? biteBy(board, otherHead(dominant));
  if (bite !== undefined) return { moves: [bite], expanded: 0 };

  const heads = [board.squareOf(dominant), board.squareOf(otherHead(dominant))];
  const bfs = new GridBfs(scratch, heads, WALLS_AND_BODY);
  const spam = bfs.searchForSpam();
  if (spam === undefined) return { moves: undefined, expanded: bfs.expanded };

  const path = scratch.pathTo(spam);
  const moves = movesAlong(board.grid, path, path[0] === heads[0] ? dominant : otherHead(dominant));
  const mayBeTakenOver = moves.length > 2 && length > 2;
  return mayBeTakenOver
    ? withTakeovers(board, scratch, bfs, moves)
    : { moves, expanded: bfs.expanded };
}

/** A move by this head that eats at once, if there is one. */
function biteBy(board: Board, head: Head): MoveIndex | undefined {
  const { squares, offsets } = board.grid;
  const square = board.squareOf(head);
  for (let direction = 0; direction < 4; direction++) {
    if (squares[square + offsets[direction]] === SPAM) return moveIndex(head, direction);
  }
  return undefined;
}

/** Follows `firstPath`, and changes heads wherever the trailing one comes nearer to spam. */
function withTakeovers(
  board: Board,
  scratch: Scratch,
  firstBfs: GridBfs,
  firstPath: MoveIndex[],
): GreedyPath {
  /** For each head, the body's cells from that end inward. They are listed only when needed. */
  const cells: Record<Head, SquareIndex[] | undefined> = { front: undefined, back: undefined };
  /** For each head, how many of those cells have been searched from. */
  const asked = { front: 0, back: 0 };
  const innerCells = board.desc.length - 2;
  /** The moves before the latest takeover, and the squares that the searches before it expanded. */
  const moves: MoveIndex[] = [];
  let expanded = 0;
  let bfs = firstBfs;
  let path = firstPath;
  /** How many moves of `path` we suppose have been made. */
  let made = 1;

  while (made < path.length - 1 && asked.front + asked.back < innerCells) {
    const trailer = otherHead(headOf(path[0]));
    cells[trailer] ??= board.cellsFrom(trailer, firstPath.length - 1);
    const cell = cells[trailer][++asked[trailer]];
    // This search is tiny, because it keeps the old marks. It skips any square that an earlier
    // search reached in as few moves, since no nearer spam lies that way.
    bfs.resumeFrom(cell, made);
    // The spam must be strictly nearer, because the leading head wins ties.
    if (bfs.searchForSpam(path.length - 1) !== undefined) {
      // The trailing head takes over. The marks are a mix of several searches, so finding its path
      // takes a fresh search.
      for (let at = 0; at < made; at++) moves.push(path[at]);
      expanded += bfs.expanded;
      bfs = new GridBfs(scratch, [cell], WALLS_AND_BODY);
      path = movesAlong(board.grid, scratch.pathTo(bfs.searchForSpam() as SquareIndex), trailer);
      // The first `made` moves of the new path pull the old leader back over squares that it has
      // just crossed. Spam is no nearer from those squares, so `made` need not start again from 1.
    }
    made++;
  }
  return {
    moves: moves.length === 0 ? path : moves.concat(path),
    expanded: expanded + bfs.expanded,
  };
}
