import { floodFill, largestRoom } from '../board/flood-fill.js';
import { type Grid, toPublicGrid } from '../board/grid.js';
import { emptyGrid, type PaddedGrid } from '../board/padded-grid.js';
import type { Point } from '../board/point.js';
import { EMPTY, SPAM, WALL } from '../board/square.js';
import {
  badArgument,
  checkNoExtra,
  checkOptions,
  checkWholeNumber,
  optional,
} from '../support/checks.js';
import { checkSeed, type Random, seededRandom } from '../support/random.js';
import { carveMaze } from './carve-maze.js';
import type { Level } from './level.js';

/**
 * Options for {@link randomLevel}.
 *
 * @category Levels
 */
export interface RandomLevelOptions {
  /** The number of columns. */
  readonly width: number;
  /** The number of rows. */
  readonly height: number;
  /** The share of squares that are walls, or a maze with one-square corridors. Default 0. */
  readonly walls?: number | 'maze' | undefined;
  /** How many. Default 1. */
  readonly spam?: number | undefined;
  /** Any safe integer. Default 0. */
  readonly seed?: number | undefined;
}

/**
 * Makes a level from a seed, in O(area): a grid, and a two-cell body in its largest room, with all
 * the spam in that room. Walls are opened where the spam would not fit, so success never depends on
 * the seed. The same options give the same level in every release.
 *
 * @example
 * ```js
 * import { randomLevel, Square } from 'desc-sim';
 *
 * const { grid } = randomLevel({ width: 20, height: 10, walls: 0.2, spam: 12, seed: 7 });
 * console.log(grid.count(Square.Wall), grid.count(Square.Spam)); // 40 12
 * ```
 *
 * @throws {@link DescError} `'bad-argument'` if the body and the spam exceed the area;
 * `'too-large'` past 2²⁴ squares.
 * @category Levels
 */
export function randomLevel(options: RandomLevelOptions): Level & {
  /** A new grid, which is the caller's to change. */
  readonly grid: Grid;
  /** The DESC's two cells, front first. */
  readonly body: readonly Point[];
} {
  if (arguments.length === 2) checkNoExtra(arguments[1], 'randomLevel', 'The seed is an option.');
  const given = checkOptions(options, ['width', 'height', 'walls', 'spam', 'seed']);
  const walls = optional(given.walls, 'walls', checkWalls) ?? 0;
  const spam = optional(given.spam, 'spam', checkWholeNumber) ?? 1;
  const random = seededRandom(optional(given.seed, 'seed', checkSeed) ?? 0, 'level');
  const grid = emptyGrid(given.width, given.height);
  const { area } = grid;
  if (area < 2) throw badArgument('width × height', '2 or more, to hold the DESC', area);
  if (spam > area - 2)
    throw badArgument('spam', `at most ${area - 2}, to leave the DESC room`, spam);

  if (walls === 'maze') carveMaze(grid, random);
  else scatter(grid, WALL, Math.round(walls * area), area, () => true, random);

  const room = new Uint8Array(grid.squares.length);
  const size = openRoom(grid, largestRoom(grid).square, spam + 2, room);
  const back = room.indexOf(1);
  const front = room[back + 1] ? back + 1 : back + grid.stride;
  room[front] = room[back] = 0;
  scatter(grid, SPAM, spam, size - 2, (square) => room[square] === 1, random);
  return { grid: toPublicGrid(grid), body: [grid.pointAt(front), grid.pointAt(back)] };
}

function checkWalls(value: unknown, name: string): number | 'maze' {
  if (value === 'maze' || (typeof value === 'number' && value >= 0 && value <= 1)) return value;
  throw badArgument(name, 'a share from 0 to 1, or "maze"', value);
}

/** Sets exactly `count` of the `candidates` squares that qualify, each choice as likely as any. */
function scatter(
  grid: PaddedGrid,
  code: typeof WALL | typeof SPAM,
  count: number,
  candidates: number,
  qualifies: (square: number) => boolean,
  random: Random,
): void {
  let wanted = count;
  let left = candidates;
  grid.forEachSquare((square) => {
    if (wanted > 0 && qualifies(square) && random.below(left--) < wanted) {
      grid.set(square, code);
      wanted--;
    }
  });
}

/**
 * Flags the room around `from`, opening its nearest walls until it is large enough. Gives its size.
 */
function openRoom(grid: PaddedGrid, from: number, leastSize: number, room: Uint8Array): number {
  const members = new Int32Array(grid.area);
  let size = 0;
  const join = (square: number): void => {
    grid.set(square, EMPTY);
    floodFill(grid, square, room, (member) => {
      members[size++] = member;
    });
  };
  join(from);
  for (let at = 0; size < leastSize; at++) {
    for (const offset of grid.offsets) {
      const square = members[at] + offset;
      if (size < leastSize && !room[square] && grid.contains(grid.pointAt(square))) join(square);
    }
  }
  return size;
}
