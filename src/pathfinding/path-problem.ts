import { paddedGridOf, type ReadonlyGrid } from '../board/grid.js';
import type { PaddedGrid, SquareIndex } from '../board/padded-grid.js';
import { copyPoint, manhattan, type Point } from '../board/point.js';
import { type Square, WALL } from '../board/square.js';
import type { SearchProblem } from '../search/problem.js';
import { leastStepCosts, sampleSteps, startCopiers } from '../search/ready-made.js';
import { MAX_BRANCHING, tooMany } from '../search/state-space.js';
import { checkOptions } from '../support/checks.js';
import { distanceTransform } from './distance-transform.js';
import { blockedSquares, type SearchOptions } from './search-options.js';
import { locateOneOrMany } from './square-list.js';

/** With more goals than this, a table of estimates costs less than measuring to each goal. */
const MAX_GOALS_MEASURED = 64;
const MAX_SAMPLES = 4999;

/**
 * Turns a grid into a problem for the textbook searches. It takes the same starts and goals as
 * {@link findPath}. A state is a point. Its successors come in the order up, right, down and left.
 * The heuristic, `estimate`, is the Manhattan distance to the nearest goal. It is 0 where `to` is a
 * function.
 *
 * It copies the grid, in O(area), so later edits do not change the problem. To change one of the
 * problem's rules, spread it: `{ ...pathProblem(grid, from, to), cost }`.
 *
 * The heuristic counts 1 for each row or column. Cheaper steps, or diagonal ones, need an `estimate`
 * of your own, as in the second example. {@link aStarSearch} throws if it meets such a step without
 * one.
 *
 * @example
 * ```js
 * import { parseLevel, pathProblem } from 'desc-sim';
 *
 * const { grid } = parseLevel('.#.\n...');
 * const problem = pathProblem(grid, { x: 0, y: 0 }, { x: 2, y: 0 });
 * console.log(problem.successors({ x: 0, y: 0 })); // [ { x: 0, y: 1 } ]
 * ```
 *
 * @example
 * ```js
 * import { aStarSearch, Grid, pathProblem } from 'desc-sim';
 *
 * // The bottom row is a road, where a step costs 0.25.
 * const plain = pathProblem(new Grid(5, 2), { x: 0, y: 0 }, { x: 4, y: 0 });
 * const result = aStarSearch({
 *   ...plain,
 *   cost: (_from, to) => (to.y === 1 ? 0.25 : 1),
 *   estimate: (point) => 0.25 * (plain.estimate?.(point) ?? 0),
 * });
 * if (result.outcome === 'found') console.log(result.path.map(({ y }) => y).join('')); // 0111110
 * ```
 *
 * @param grid - The grid, which is not changed.
 * @param from - One start, or any iterable of them. No path leaves a start that is a wall.
 * @param to - One goal, any iterable of them, or a function that says whether a square is a goal.
 * @param options - Further obstacles.
 * @throws {@link DescError} `'out-of-bounds'` for a point off the grid; `'too-large'` for more than
 * 2²⁰ starts, or a list of more than 2²⁴ points.
 * @category Textbook searches
 */
export function pathProblem(
  grid: ReadonlyGrid,
  from: Point | Iterable<Point>,
  to: Point | Iterable<Point> | ((point: Point, square: Square) => boolean),
  options?: SearchOptions | undefined,
): SearchProblem<Point> {
  const padded = paddedGridOf(grid).copy();
  const starts = squaresOffWalls(padded, from, 'from');
  if (starts.length > MAX_BRANCHING) throw tooMany('starts');
  const goals = typeof to === 'function' ? [] : squaresOffWalls(padded, to, 'to');
  const distanceToGoal = manhattanToNearest(padded, goals);

  // No step may enter a blocked square, but a path may start on one.
  const obstacles = padded.squares.slice();
  const hint = 'For costs, write { ...pathProblem(…), cost: (from, to) => … }.';
  const { blocked } = checkOptions(options, ['blocked'], hint);
  for (const square of blockedSquares(padded, blocked)) obstacles[square] = WALL;

  const squareOf = (state: Point): SquareIndex => padded.locate(state, 'the state');
  const problem = {
    starts: starts.map((square) => padded.pointAt(square)),
    isGoal(state) {
      const square = squareOf(state);
      if (typeof to === 'function') return to(padded.pointAt(square), padded.squareAt(square));
      return goals.length > 0 && distanceToGoal(square) === 0;
    },
    successors(state) {
      const square = squareOf(state);
      return padded.offsets
        .filter((offset) => obstacles[square + offset] !== WALL)
        .map((offset) => padded.pointAt(square + offset));
    },
    key: (state) => padded.rowMajor(squareOf(state)),
    estimate: (state) => (goals.length > 0 ? distanceToGoal(squareOf(state)) : 0),
  } satisfies SearchProblem<Point>;
  startCopiers.set(problem.starts, copyPoint);
  // Without goals to measure to, the estimate is 0, which is never too high.
  leastStepCosts.set(problem.estimate, goals.length > 0 ? manhattan : () => 0);
  sampleSteps.set(problem.successors, () => someSteps(padded, obstacles));
  return problem;
}

/** A step onto each open square, or onto evenly spread ones if there are more than MAX_SAMPLES. */
function* someSteps(grid: PaddedGrid, obstacles: Uint8Array): Iterable<[Point, Point]> {
  // The spacing is not rounded. Every 10th square of rows 10 wide would all be in one column.
  const spacing = Math.max(1, obstacles.length / MAX_SAMPLES);
  for (let at = 0; at < obstacles.length; at += spacing) {
    const square = Math.floor(at);
    if (obstacles[square] === WALL) continue;
    const offset = grid.offsets.find((each) => obstacles[square + each] !== WALL);
    if (offset) yield [grid.pointAt(square + offset), grid.pointAt(square)];
  }
}

function squaresOffWalls(grid: PaddedGrid, points: unknown, name: string): SquareIndex[] {
  const squares: SquareIndex[] = [];
  for (const square of locateOneOrMany(grid, points, name)) {
    if (grid.squares[square] !== WALL) squares.push(square);
  }
  return squares;
}

function manhattanToNearest(
  grid: PaddedGrid,
  goals: readonly SquareIndex[],
): (square: SquareIndex) => number {
  if (goals.length <= MAX_GOALS_MEASURED) {
    return (square) =>
      goals.reduce((least, goal) => Math.min(least, grid.manhattan(square, goal)), Infinity);
  }
  const { width, height, area } = grid;
  const table = distanceTransform(
    grid,
    goals,
    { left: 0, top: 0, width, height },
    new Int32Array(area),
  );
  return (square) => table[grid.rowMajor(square)];
}
