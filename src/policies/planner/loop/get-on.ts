import type { Board } from '../../../board/board.js';
import { HEADS, type Head, type MoveIndex, movesAlong } from '../../../board/move.js';
import type { SquareIndex } from '../../../board/padded-grid.js';
import { type UndoRecord, wasMeal } from '../../../board/undo-record.js';
import { GridBfs, WALLS_AND_BODY } from '../../../pathfinding/grid-bfs.js';
import type { Scratch } from '../../../pathfinding/scratch.js';
import type { Cycle } from '../../memory.js';

export interface WayOn {
  readonly moves: readonly MoveIndex[];
  /** The index of the first move that eats; -1 if none does. */
  readonly firstMeal: number;
}

/**
 * Lists the cycle so that it begins with the body, front first. It gives `undefined` if the body
 * does not lie along the cycle.
 */
export function alignWithBody(board: Board, cycle: Cycle): Cycle | undefined {
  const body = board.cellsFrom('front');
  return bothWaysFrom(cycle, body[0]).find((way) => cellsAlong(body, way) === body.length);
}

/**
 * Finds moves that put the whole body on a cycle, which must be longer than the body. One head
 * takes a shortest path to the cycle, and then follows it. A **stray** cell is one that is not yet
 * in its place on the cycle. Each move along the cycle pulls in one stray cell at the other end.
 *
 * There are four ways to try: either head may lead, in either direction. It prefers a way that eats
 * nothing, and then a short one. It gives `undefined` if the body blocks all four.
 */
export function getOn(board: Board, scratch: Scratch, cycle: Cycle): WayOn | undefined {
  const isOnCycle = new Uint8Array(board.grid.squares.length);
  for (const square of cycle) isOnCycle[square] = 1;
  const ways: WayOn[] = [];
  for (const head of HEADS) {
    const bfs = new GridBfs(scratch, [board.squareOf(head)], WALLS_AND_BODY);
    const entry = bfs.searchUntil((square) => isOnCycle[square] === 1);
    if (entry === undefined) continue;
    const approach = scratch.pathTo(entry);
    const cells = approach.length === 1 ? board.cellsFrom(head) : [entry];
    for (const behind of bothWaysFrom(cycle, entry)) {
      const path = approach.concat(behind.slice(1).reverse());
      const strayCells = board.desc.length - cellsAlong(cells, behind);
      const way = drive(board, head, path, approach.length - 1 + strayCells);
      if (way !== undefined) ways.push(way);
    }
  }
  return ways.sort(
    (a, b) => Number(b.firstMeal < 0) - Number(a.firstMeal < 0) || a.moves.length - b.moves.length,
  )[0];
}

/**
 * Tries out `count` moves along the path. A move that eats pulls in no cell, so it does not count.
 */
function drive(
  board: Board,
  head: Head,
  path: readonly SquareIndex[],
  count: number,
): WayOn | undefined {
  const moves: MoveIndex[] = movesAlong(board.grid, path, head);
  const made: UndoRecord[] = [];
  let movesLeft = count;
  for (const move of moves) {
    if (movesLeft === 0 || !board.isLegal(move)) break;
    made.push(board.make(move));
    if (!wasMeal(made[made.length - 1])) movesLeft--;
  }
  board.undoAll(made);
  const isBlocked = movesLeft > 0 && made.length < moves.length;
  if (isBlocked) return undefined;
  return { moves: moves.slice(0, made.length), firstMeal: made.findIndex(wasMeal) };
}

/** The cycle as it runs from one of its squares, in each direction. None if the square is not on it. */
function bothWaysFrom(cycle: Cycle, square: SquareIndex): Cycle[] {
  const at = cycle.indexOf(square);
  if (at < 0) return [];
  const others = cycle.slice(at + 1).concat(cycle.slice(0, at));
  return [[square].concat(others), [square].concat(others.reverse())];
}

/** How many of the cells match the cycle, square for square, before the first that does not. */
function cellsAlong(cells: readonly SquareIndex[], cycle: Cycle): number {
  const firstStray = cells.findIndex((cell, at) => cell !== cycle[at]);
  return firstStray < 0 ? cells.length : firstStray;
}
