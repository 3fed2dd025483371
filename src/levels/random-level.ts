import type { Grid } from '../board/grid.js';
import { floodRoom } from '../board/room.js';
import { EMPTY, SPAM, WALL } from '../board/square.js';
import { emptyTerrain, type Terrain } from '../board/terrain.js';
import { badArgument, checkObject, checkWholeNumber, optional } from '../support/checks.js';
import { checkSeed, type Random, seededRandom } from '../support/random.js';
import { carveMaze } from './carve-maze.js';
import { type Level, levelOn } from './level.js';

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
export function randomLevel(options: {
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
}): Level & {
  /** A new grid, which is the caller's to change. */
  readonly grid: Grid;
} {
  const given = checkObject(options, 'options');
  const walls = optional(given.walls, 'walls', checkWalls) ?? 0;
  const spam = optional(given.spam, 'spam', checkWholeNumber) ?? 1;
  const random = seededRandom(optional(given.seed, 'seed', checkSeed) ?? 0, 'level');
  const terrain = emptyTerrain(given.width, given.height);
  const { area } = terrain;
  if (area < 2) throw badArgument('width × height', '2 or more, to hold the DESC', area);
  if (spam > area - 2)
    throw badArgument('spam', `at most ${area - 2}, to leave the DESC room`, spam);

  if (walls === 'maze') carveMaze(terrain, random);
  else scatter(terrain, WALL, Math.round(walls * area), area, () => true, random);

  const room = new Uint8Array(terrain.codes.length);
  const size = openRoom(terrain, largestRoom(terrain), spam + 2, room);
  const back = room.indexOf(1);
  const front = room[back + 1] ? back + 1 : back + terrain.stride;
  room[front] = room[back] = 0;
  scatter(terrain, SPAM, spam, size - 2, (square) => room[square] === 1, random);
  return levelOn({ terrain, body: [front, back] });
}

function checkWalls(value: unknown, name: string): number | 'maze' {
  if (value === 'maze' || (typeof value === 'number' && value >= 0 && value <= 1)) return value;
  throw badArgument(name, 'a share from 0 to 1, or "maze"', value);
}

/** Sets exactly `count` of the `candidates` squares that qualify, each choice as likely as any. */
function scatter(
  terrain: Terrain,
  code: typeof WALL | typeof SPAM,
  count: number,
  candidates: number,
  qualifies: (square: number) => boolean,
  random: Random,
): void {
  let wanted = count;
  let left = candidates;
  terrain.forEachSquare((square) => {
    if (wanted > 0 && qualifies(square) && random.below(left--) < wanted) {
      terrain.set(square, code);
      wanted--;
    }
  });
}

/** A square of the first largest room; the top left one if all are walls. */
function largestRoom(terrain: Terrain): number {
  const seen = new Uint8Array(terrain.codes.length);
  let largest = { square: terrain.indexOf(0, 0), size: 0 };
  terrain.forEachSquare((square) => {
    if (seen[square] || terrain.codes[square] === WALL) return;
    const size = floodRoom(terrain, square, seen);
    if (size > largest.size) largest = { square, size };
  });
  return largest.square;
}

/**
 * Flags the room around `from`, opening its nearest walls until it is large enough. Gives its size.
 */
function openRoom(terrain: Terrain, from: number, leastSize: number, room: Uint8Array): number {
  const members = new Int32Array(terrain.area);
  let size = 0;
  const join = (square: number): void => {
    terrain.set(square, EMPTY);
    floodRoom(terrain, square, room, (member) => {
      members[size++] = member;
    });
  };
  join(from);
  for (let at = 0; size < leastSize; at++) {
    for (const step of terrain.steps) {
      const square = members[at] + step;
      if (size < leastSize && !room[square] && terrain.contains(terrain.pointAt(square)))
        join(square);
    }
  }
  return size;
}
