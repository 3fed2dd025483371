import type { Board } from '../board/board.js';
import { type Head, headOf, type MoveIndex, moveIndex, otherHead } from '../board/move.js';
import { SPAM } from '../board/square.js';
import { movesAlong } from './direct-path.js';
import { type Search, searchOn, WALLS_AND_BODY } from './grid-bfs.js';

/**
 * The moves up to the next meal that a fresh search on every cycle would choose, at the cost of
 * about one search; `undefined` where there is no direct path.
 *
 * Following a shortest path changes nothing for the leading head: no square that the DESC covers or
 * uncovers on the way leads to spam any sooner. So the board can stay as it is, and the only
 * question is whether a cell of the body, when its turn comes to be the trailing head, is closer.
 */
export function wayToMeal(board: Board): MoveIndex[] | undefined {
  const { dominant, length } = board.desc;
  // Where spam is dense, most meals are one move away and need no search.
  const bite = biteBy(board, dominant) ?? biteBy(board, otherHead(dominant));
  if (bite !== undefined) return [bite];

  const search = searchOn(board.grid).begin(WALLS_AND_BODY);
  search.addStart(board.squareOf(dominant));
  search.addStart(board.squareOf(otherHead(dominant)));
  const spam = search.spreadToSpam();
  if (spam < 0) return undefined;

  const path = search.pathTo(spam);
  const leader = path[0] === board.squareOf('front') ? 'front' : 'back';
  const moves = movesAlong(board.grid, path, leader);
  return moves.length > 2 && length > 2 ? allowTakeovers(board, search, moves) : moves;
}

function biteBy(board: Board, head: Head): MoveIndex | undefined {
  const { squares, offsets } = board.grid;
  const square = board.squareOf(head);
  for (let direction = 0; direction < 4; direction++) {
    if (squares[square + offsets[direction]] === SPAM) return moveIndex(head, direction);
  }
  return undefined;
}

/** Follows `firstPath`, and changes heads wherever the trailing one comes closer to spam. */
function allowTakeovers(board: Board, search: Search, firstPath: MoveIndex[]): MoveIndex[] {
  /** For each head that has trailed, the cells nearest it. */
  const cells: Record<Head, number[] | undefined> = { front: undefined, back: undefined };
  /** For each head, the place in its list of the last cell that it has stood on. */
  const tried = { front: 0, back: 0 };
  const innerCells = board.desc.length - 2;
  const moves: MoveIndex[] = [];
  let path = firstPath;
  /** The moves in which the trailing head only goes back over the way that it led. */
  let retraced = 0;

  for (let made = 1; made < path.length - 1 && tried.front + tried.back < innerCells; made++) {
    if (made <= retraced) continue;
    const trailer = otherHead(headOf(path[0]));
    cells[trailer] ??= board.cellsFrom(trailer, firstPath.length - 1);
    const cell = cells[trailer][++tried[trailer]];
    // The marks prune this search: a square reached no sooner than before led to no nearer spam.
    search.resumeFrom(cell, made);
    if (search.spreadToSpam(path.length - 1) < 0) continue;

    for (let at = 0; at < made; at++) moves.push(path[at]);
    search.begin(WALLS_AND_BODY).addStart(cell);
    path = movesAlong(board.grid, search.pathTo(search.spreadToSpam()), trailer);
    // Counting starts over along the new path.
    retraced = made;
    made = 0;
  }
  return moves.length === 0 ? path : moves.concat(path);
}
