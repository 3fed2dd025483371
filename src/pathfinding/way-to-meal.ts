import type { Board } from '../board/board.js';
import { type Head, headOf, type MoveCode, otherHead } from '../board/move.js';
import { movesAlong } from './direct-path.js';
import { type Search, searchOn, WALLS_AND_BODY } from './search.js';

/**
 * The moves up to the next meal that a fresh search on every cycle would choose, at the cost of
 * about one search; `undefined` where there is no direct path.
 *
 * Following a shortest path changes nothing for the leading head: no square that the DESC covers or
 * uncovers on the way leads to spam any sooner. So the board can stay as it is, and the only
 * question is whether a cell of the body, when its turn comes to be the trailing head, is closer.
 */
export function wayToMeal(board: Board): MoveCode[] | undefined {
  const search = searchOn(board.terrain).begin(WALLS_AND_BODY);
  const { dominant, length } = board.desc;
  search.addStart(board.squareOf(dominant));
  search.addStart(board.squareOf(otherHead(dominant)));
  const spam = search.spreadToSpam();
  if (spam < 0) return undefined;

  const path = search.pathTo(spam);
  const leader = path[0] === board.squareOf('front') ? 'front' : 'back';
  const moves = movesAlong(board.terrain, path, leader);
  return moves.length > 2 && length > 2 ? allowTakeovers(board, search, moves) : moves;
}

/** Follows `firstPath`, and changes heads wherever the trailing one comes closer to spam. */
function allowTakeovers(board: Board, search: Search, firstPath: MoveCode[]): MoveCode[] {
  const cellsNear = (head: Head): number[] => board.cellsFrom(head, firstPath.length);
  const cells = { front: cellsNear('front'), back: cellsNear('back') };
  /** For each head, the place in its list of the last cell that it has stood on. */
  const tried = { front: 0, back: 0 };
  const innerCells = board.desc.length - 2;
  const moves: MoveCode[] = [];
  let path = firstPath;
  /** The moves in which the trailing head only goes back over the way that it led. */
  let retraced = 0;

  for (let made = 1; made < path.length - 1 && tried.front + tried.back < innerCells; made++) {
    if (made <= retraced) continue;
    const trailer = otherHead(headOf(path[0]));
    const cell = cells[trailer][++tried[trailer]];
    // The marks prune this search: a square reached no sooner than before led to no nearer spam.
    search.resumeFrom(cell, made);
    if (search.spreadToSpam(path.length - 1) < 0) continue;

    for (let at = 0; at < made; at++) moves.push(path[at]);
    search.begin(WALLS_AND_BODY).addStart(cell);
    path = movesAlong(board.terrain, search.pathTo(search.spreadToSpam()), trailer);
    retraced = made;
    made = 0;
  }
  return moves.length === 0 ? path : moves.concat(path);
}
