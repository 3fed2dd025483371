import type { Board } from '../../../board/board.js';
import {
  type Head,
  type MoveIndex,
  moveIndex,
  movesAlong,
  otherHead,
} from '../../../board/move.js';
import type { SquareIndex } from '../../../board/padded-grid.js';
import { EMPTY, SPAM } from '../../../board/square.js';
import type { UndoRecord } from '../../../board/undo-record.js';
import { GridBfs, WALLS_AND_BODY } from '../../../pathfinding/grid-bfs.js';
import type { Scratch } from '../../../pathfinding/scratch.js';
import { type Budget, MOVE_WORK } from '../budget.js';

/** How many of the nearest spam a head tries. */
const NEAREST = 3;
const MAX_RETREAT = 2;
/** The work of starting a search, and of each square that it shows to a goal test. */
const SEARCH_WORK = 20;
const SQUARE_WORK = 2;

/** A head's direct paths to the few nearest spam, and toward `wanted` however far that is. */
export function directMeals(
  board: Board,
  scratch: Scratch,
  head: Head,
  wanted: SquareIndex | undefined,
  budget: Budget,
): MoveIndex[][] {
  const { grid } = board;
  const isSpam = (square: SquareIndex): boolean => grid.squares[square] === SPAM;
  const meals: MoveIndex[][] = [];
  let nearestLeft = Math.min(NEAREST, grid.spam);
  let hasWanted = wanted === undefined;
  const bfs = new GridBfs(scratch, [board.squareOf(head)], WALLS_AND_BODY);
  bfs.searchUntil((square) => {
    if (isSpam(square) && (nearestLeft-- > 0 || square === wanted)) {
      hasWanted ||= square === wanted;
      // A path may pass over other spam, and then that is the meal.
      const path = scratch.pathTo(square);
      const meal = path.findIndex(isSpam);
      if (path[meal] === square || square === wanted) {
        meals.push(movesAlong(grid, path.slice(0, meal + 1), head));
      }
    }
    return nearestLeft <= 0 && hasWanted;
  });
  budget.spend(SEARCH_WORK + SQUARE_WORK * bfs.expanded);
  return meals;
}

/**
 * The meals that a head finds beside it, after the other head has drawn it back a little. That is
 * how it gets out of a dead end.
 *
 *     . . # @ #      The back goes left, which draws the front down to where it can eat.
 *     . > > ^ $
 */
export function mealsAfterRetreat(board: Board, head: Head, budget: Budget): MoveIndex[][] {
  const meals: MoveIndex[][] = [];
  const retreat: MoveIndex[] = [];
  const records: UndoRecord[] = [];
  while (retreat.length < MAX_RETREAT) {
    const [step] = movesOnto(board, otherHead(head), EMPTY);
    if (step === undefined) break;
    retreat.push(step);
    records.push(board.make(step));
    for (const bite of movesOnto(board, head, SPAM)) meals.push([...retreat, bite]);
  }
  board.undoAll(records);
  budget.spend(3 * MOVE_WORK * records.length);
  return meals;
}

function movesOnto(board: Board, head: Head, kind: typeof EMPTY | typeof SPAM): MoveIndex[] {
  const moves: MoveIndex[] = [];
  for (let direction = 0; direction < 4; direction++) {
    const move = moveIndex(head, direction);
    if (board.grid.squares[board.targetOf(move)] === kind) moves.push(move);
  }
  return moves;
}
