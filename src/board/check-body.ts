import { badArgument, checkIterable, isObject, optional } from '../support/checks.js';
import { DescError } from '../support/errors.js';
import { checkHead, type Head } from './move.js';
import { MAX_SQUARES, type PaddedGrid, type SquareIndex } from './padded-grid.js';
import { areAdjacent, checkPoint, formatPoint, type Point } from './point.js';
import { WALL } from './square.js';

/**
 * Maps copies of a caller's cells, which must be two or more, each beside the next. They may still
 * overlap.
 */
function mapChain<T>(value: unknown, name: string, map: (cell: Point, name: string) => T): T[] {
  const results: T[] = [];
  const cellName = `a cell of ${name}`;
  let last: Point | undefined;
  for (const item of checkIterable(value, name)) {
    if (results.length === MAX_SQUARES) {
      throw new DescError(
        'too-large',
        `${name} may have at most ${MAX_SQUARES} cells, but has more`,
      );
    }
    const cell = checkPoint(item, cellName);
    if (last !== undefined && !areAdjacent(last, cell)) {
      const gap = `${formatPoint(last)} is followed by ${formatPoint(cell)}`;
      throw new DescError(
        'bad-argument',
        `${name} must have each cell beside the next, but ${gap}`,
      );
    }
    results.push(map(cell, cellName));
    last = cell;
  }
  if (results.length < 2) throw badArgument(`the length of ${name}`, '2 or more', results.length);
  return results;
}

/** Copies of a caller's cells, which must form a chain that does not overlap. */
export function checkBody(value: unknown, name: string): Point[] {
  const chain = mapChain(value, name, (cell) => cell);
  // Two adjacent cells cannot overlap. Skipping the Set makes cloning a world faster.
  if (chain.length === 2) return chain;
  // Every cell is within `length` of the first. So numbering the squares row by row, in rows of
  // twice that width, gives each a key of its own.
  const [{ x, y }] = chain;
  const seen = new Set<number>();
  for (const cell of chain) {
    const key = (cell.y - y) * 2 * chain.length + (cell.x - x);
    if (seen.has(key)) throw overlap(cell, name);
    seen.add(key);
  }
  return chain;
}

/**
 * The indexes of a caller's body, which must lie on the grid, off its walls, and not overlap.
 */
export function locateBody(grid: PaddedGrid, value: unknown, name: string): SquareIndex[] {
  const body = mapChain(value, name, (cell, cellName) => grid.locate(cell, cellName));
  const clash = firstClash(grid, body);
  if (clash === undefined) return body;
  const point = grid.pointAt(clash);
  if (grid.squares[clash] !== WALL) throw overlap(point, name);
  throw new DescError(
    'bad-argument',
    `${name} must be off the walls, but is on ${formatPoint(point)}`,
  );
}

/** The dominant head that a caller states. Failing that, a body that is a DESC brings its own. */
export function dominantOf(body: unknown, stated: unknown): Head | undefined {
  const dominant = stated === undefined && isObject(body) ? body.dominant : stated;
  return optional(dominant, 'dominant', checkHead);
}

/** The first cell that is on a wall or on an earlier cell. */
function firstClash(
  { squares }: PaddedGrid,
  body: readonly SquareIndex[],
): SquareIndex | undefined {
  let [lowest, highest] = [body[0], body[0]];
  for (const cell of body) {
    lowest = Math.min(lowest, cell);
    highest = Math.max(highest, cell);
  }
  // A bit set of the squares from the lowest cell to the highest, 16 to a number.
  const seen = new Array<number>(((highest - lowest) >> 4) + 1).fill(0);
  for (const cell of body) {
    const word = (cell - lowest) >> 4;
    const bit = 1 << ((cell - lowest) & 15);
    if (squares[cell] === WALL || (seen[word] & bit) !== 0) return cell;
    seen[word] |= bit;
  }
  return undefined;
}

function overlap(cell: Point, name: string): DescError {
  const repeat = `${formatPoint(cell)} comes twice`;
  return new DescError('bad-argument', `${name} must have distinct cells, but ${repeat}`);
}
