import { type Grid, toPublicGrid } from '../board/grid.js';
import { emptyGrid, PaddedGrid } from '../board/padded-grid.js';
import type { Point } from '../board/point.js';
import { EMPTY, WALL } from '../board/square.js';
import { badArgument, checkNoExtra, checkOptions, optional } from '../support/checks.js';
import { checkSeed, type Random, seededRandom } from '../support/random.js';
import { braidMaze, carveMaze } from './carve-maze.js';
import type { Level } from './level.js';
import { checkMazeSize } from './maze-size.js';

/**
 * Options for {@link randomMaze}.
 *
 * @category Levels
 */
export interface RandomMazeOptions {
  /** The number of columns, outer walls included: 3 or more. Default 50. */
  readonly width?: number | undefined;
  /** The number of rows, outer walls included: 3 or more. Default 30. */
  readonly height?: number | undefined;
  /**
   * The chance that a dead end is opened into a loop. With 0, the default, there is one way between
   * any two squares; 1 opens every dead end. A maze with a side under 5 has no room for loops.
   */
  readonly loops?: number | undefined;
  /** Any safe integer. Default 0. */
  readonly seed?: number | undefined;
}

/**
 * Makes a maze as {@link MazeMaker} has it, in O(area): a ring of walls, the start at the inner top
 * left, the finish at the inner bottom right, and all open squares joined. The same options give
 * the same maze in every release.
 *
 * @example
 * ```js
 * import { findPath, randomMaze } from 'desc-sim';
 *
 * const { grid, start, finish } = randomMaze({ width: 20, height: 10, loops: 0.5, seed: 7 });
 * console.log(finish, findPath(grid, start, finish) !== undefined); // { x: 18, y: 8 } true
 * ```
 *
 * @throws {@link DescError} `'bad-argument'` for a side under 3; `'too-large'` past 2²⁴ squares.
 * @category Levels
 */
export function randomMaze(options?: RandomMazeOptions | undefined): Level & {
  /** A new grid, which is the caller's to change. */
  readonly grid: Grid;
  /** The inner top-left square. */
  readonly start: Point;
  /** The inner bottom-right square. */
  readonly finish: Point;
} {
  if (arguments.length === 2) checkNoExtra(arguments[1], 'randomMaze', 'The seed is an option.');
  const given = checkOptions(options, ['width', 'height', 'loops', 'seed']);
  const { width, height } = checkMazeSize(given);
  const loops = optional(given.loops, 'loops', checkChance) ?? 0;
  const random = seededRandom(optional(given.seed, 'seed', checkSeed) ?? 0, 'maze');
  const grid = emptyGrid(width, height);

  // Corridors and walls take turns, so a carved maze has odd sides. It is stretched to fit.
  const carved = new PaddedGrid(roundDownToOdd(width - 2), roundDownToOdd(height - 2));
  const columnOf = stretch(carved.width, width - 2, random);
  const rowOf = stretch(carved.height, height - 2, random);
  carveMaze(carved, random);
  braidMaze(carved, loops, random);

  grid.forEachSquare((square) => grid.set(square, WALL));
  for (let y = 0; y < height - 2; y++) {
    for (let x = 0; x < width - 2; x++) {
      grid.set(grid.indexOf(x + 1, y + 1), carved.squareAt(carved.indexOf(columnOf(x), rowOf(y))));
    }
  }
  // With a side of 4 the one corridor stops short of the finish, which is dug out to meet it.
  const finish = { x: width - 2, y: height - 2 };
  grid.set(grid.indexOf(finish.x, finish.y), EMPTY);
  if (width === 4 && height === 4) grid.set(grid.indexOf(1, 2), EMPTY);
  return { grid: toPublicGrid(grid), start: { x: 1, y: 1 }, finish };
}

function roundDownToOdd(side: number): number {
  return side % 2 === 1 ? side : side - 1;
}

/**
 * For each of `wanted` columns (or rows), the carved one that it copies. If there is one too few, a
 * column of walls and doors comes twice, which makes no new way through:
 *
 *     . . . # .        . . . # # .
 *     # # . # .   to   # # . # # .      the columns are 0 1 2 3 3 4
 *     . . . . .        . . . . . .
 *
 * A single column has no such neighbor, so the second is the padding beyond it: all wall.
 */
function stretch(carved: number, wanted: number, random: Random): (index: number) => number {
  if (carved === wanted || carved === 1) return (index) => index;
  const doubled = 1 + 2 * random.below((carved - 1) / 2);
  return (index) => (index > doubled ? index - 1 : index);
}

function checkChance(value: unknown, name: string): number {
  if (typeof value === 'number' && value >= 0 && value <= 1) return value;
  throw badArgument(name, 'a number from 0 to 1', value);
}
