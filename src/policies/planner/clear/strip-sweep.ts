import type { Board } from '../../../board/board.js';
import type { PaddedGrid, SquareIndex } from '../../../board/padded-grid.js';
import type { Point } from '../../../board/point.js';
import { SPAM } from '../../../board/square.js';
import type { IndexedPlan } from '../../strategy.js';
import type { WorkMeter } from '../../work-meter.js';
import { Route } from './route.js';

/** Along a strip: 1 is to the right, and -1 to the left. */
type Heading = 1 | -1;

/** The rows of a column's highest and lowest spam within a strip. */
interface Column {
  readonly x: number;
  readonly top: number;
  bottom: number;
}

/**
 * Clears a board that has no walls, as one would mow a lawn. The front head takes the board in
 * strips of a few rows, from the top down, going right and left by turns. Within a strip it takes
 * the columns in order, going up or down each one as far as its spam. This is the strip heuristic
 * for the traveling salesman problem.
 *
 *     > @ ─ ─ ─ ┐      It finishes its own row, and then here are two strips of two rows. The more
 *     ┌ $ . ┌ ─ $      spam, the lower the strips: where it is dense, each is one row.
 *     │ └ ─ $ . .
 *     $ ─ ┐ . $ .
 *     . . $ ─ ┘ .
 *
 * Invariant: the body is behind the front head, and all the spam is ahead of it. So the DESC never
 * meets itself. That holds at the default start. The sweep gives `undefined` from a position where
 * it does not hold, or if the work runs out.
 *
 * It stops after `maxMeals` meals, always in a position from which another sweep can begin.
 */
export function sweepStrips(
  board: Board,
  maxMeals: number,
  work: WorkMeter,
): IndexedPlan[] | undefined {
  const { grid } = board;
  if (grid.walls > 0) return undefined;
  let heading = ([1, -1] as const).find((way) => canSweep(board, way));
  if (heading === undefined) return undefined;

  const route = new Route(grid, board.squareOf('front'), maxMeals, work);
  const restOfRow = spamInRow(grid, route.at.y);
  route.follow(cornersThrough(route, heading, restOfRow));
  let lastRow = route.at.y;
  while (route.mealsLeft > 0) {
    heading = heading === 1 ? -1 : 1;
    const rows = nextStrip(grid, lastRow + 1, route.mealsLeft);
    for (; ; rows.pop()) {
      const corners = cornersThrough(route, heading, rows.flat());
      // If the strip ends with the head going up the board's edge, the head has no way down. Then
      // try the strip with one row fewer. A strip of one row never ends that way.
      if (!grid.contains(corners[corners.length - 1])) continue;
      route.follow(corners);
      lastRow = grid.yOf(rows[rows.length - 1][0]);
      break;
    }
  }
  return work.isSpent ? undefined : route.plans;
}

function canSweep(board: Board, heading: Heading): boolean {
  const { grid } = board;
  const front = board.squareOf('front');
  const row = grid.yOf(front);
  const isAhead = (square: SquareIndex): boolean =>
    grid.yOf(square) === row ? heading * (square - front) > 0 : square > front;
  const firstSpam = grid.squares.indexOf(SPAM);
  return (
    grid.yOf(firstSpam) >= row &&
    spamInRow(grid, row).every(isAhead) &&
    !board.cellsFrom('front').some(isAhead)
  );
}

function spamInRow(grid: PaddedGrid, y: number): SquareIndex[] {
  const spam: SquareIndex[] = [];
  for (let square = grid.indexOf(0, y); square < grid.indexOf(grid.width, y); square++) {
    if (grid.squares[square] === SPAM) spam.push(square);
  }
  return spam;
}

/**
 * Chooses the next strip, and gives its spam row by row. Crossing a strip takes its width in moves.
 * Going up and down takes about a third of its height for each spam. The whole sweep is shortest
 * when those two costs are equal, so rows are added until they are.
 */
function nextStrip(grid: PaddedGrid, fromRow: number, mealsLeft: number): SquareIndex[][] {
  const rowWithSpam = (y: number): number =>
    grid.yOf(grid.squares.indexOf(SPAM, grid.indexOf(0, y)));
  const top = rowWithSpam(fromRow);
  const rows = [spamInRow(grid, top)];
  let count = rows[0].length;
  let [left, right] = [grid.xOf(rows[0][0]), grid.xOf(rows[0][count - 1])];
  for (let y = rowWithSpam(top + 1); y > top; y = rowWithSpam(y + 1)) {
    const row = spamInRow(grid, y);
    count += row.length;
    left = Math.min(left, grid.xOf(row[0]));
    right = Math.max(right, grid.xOf(row[row.length - 1]));
    // The sweep's last meal must be in a strip of one row. Then no cell is below the front head,
    // and another sweep can begin.
    if (count * (y - top + 1) > 3 * (right - left + 1) || count >= mealsLeft) break;
    rows.push(row);
  }
  return rows;
}

/**
 * The corners of the way through a strip. `squares` is the strip's spam, in reading order. From one
 * corner to the next, the head goes sideways first, and then up or down.
 */
function cornersThrough(route: Route, heading: Heading, squares: readonly SquareIndex[]): Point[] {
  if (squares.length === 0) return [];
  const { grid, at: from, mealsLeft } = route;
  // Only a strip of one row can have more spam than there are meals left.
  const toEat = heading === 1 ? squares.slice(0, mealsLeft) : squares.slice(-mealsLeft);
  const spam = toEat.map((square) => grid.pointAt(square));
  const columns = columnsOf(spam).sort((a, b) => heading * (a.x - b.x));
  // Before going down into this strip, go sideways until all of its spam is on one side.
  const isPast = heading * (columns[0].x - from.x) >= 0;
  let { y } = spam[0];
  const corners = [{ x: isPast ? from.x : columns[0].x, y }];
  let wentUp = false;
  for (const { x, top, bottom } of columns) {
    if (top < y && y < bottom) {
      // This column has spam both above and below the head, which cannot go both ways. So while the
      // head is still in the column before, it keeps going up or down, to the row of the top or
      // bottom spam. From there, one pass along this column eats it all.
      y = wentUp ? top : bottom;
      corners.push({ x: x - heading, y });
    }
    wentUp = y > top;
    y = wentUp ? top : bottom;
    corners.push({ x, y });
  }
  // The body is below a head that went up, so it must step aside before it can go down.
  if (wentUp) corners.push({ x: columns[columns.length - 1].x + heading, y });
  return corners;
}

function columnsOf(spam: readonly Point[]): Column[] {
  const columns = new Map<number, Column>();
  for (const { x, y } of spam) {
    const column = columns.get(x);
    if (column === undefined) columns.set(x, { x, top: y, bottom: y });
    else column.bottom = y;
  }
  return [...columns.values()];
}
