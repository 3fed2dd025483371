import { badArgument, checkIterable } from '../support/checks.js';
import { DescError } from '../support/errors.js';
import { areAdjacent, checkPoint, formatPoint, type Point } from './point.js';
import { WALL } from './square.js';
import { MOST_SQUARES, type Terrain } from './terrain.js';

/** Copies of a caller's cells: two or more, each beside the next. They may still overlap. */
export function checkChain(value: unknown, name: string): Point[] {
  const cells: Point[] = [];
  const cellName = `a cell of ${name}`;
  for (const item of checkIterable(value, name)) {
    if (cells.length === MOST_SQUARES) {
      throw new DescError(
        'too-large',
        `${name} may have at most ${MOST_SQUARES} cells, but has more`,
      );
    }
    const cell = checkPoint(item, cellName);
    const last = cells[cells.length - 1];
    if (cells.length > 0 && !areAdjacent(last, cell)) {
      const gap = `${formatPoint(last)} is followed by ${formatPoint(cell)}`;
      throw new DescError(
        'bad-argument',
        `${name} must have each cell beside the next, but ${gap}`,
      );
    }
    cells.push(cell);
  }
  if (cells.length < 2) throw badArgument(`the length of ${name}`, '2 or more', cells.length);
  return cells;
}

export function checkDistinct(chain: Point[], name: string): Point[] {
  // No cell is as far as `length` from the first, so each position has a number of its own.
  const [{ x, y }] = chain;
  const seen = new Set<number>();
  for (const cell of chain) {
    const key = (cell.y - y) * 2 * chain.length + (cell.x - x);
    if (seen.has(key)) throw overlap(cell, name);
    seen.add(key);
  }
  return chain;
}

/** The indexes of a caller's body, which must lie on the terrain, off its walls, and not overlap. */
export function locateBody(terrain: Terrain, value: unknown, name: string): number[] {
  const cellName = `a cell of ${name}`;
  const body = checkChain(value, name).map((cell) => terrain.locate(cell, cellName));
  const clash = firstClash(terrain, body);
  if (clash === undefined) return body;
  const point = terrain.pointAt(clash);
  if (terrain.codes[clash] !== WALL) throw overlap(point, name);
  throw new DescError(
    'bad-argument',
    `${name} must be off the walls, but is on ${formatPoint(point)}`,
  );
}

const SEEN = 128;

/** The first cell on a wall or another cell. A spare bit, set and then cleared, saves a table. */
function firstClash({ codes }: Terrain, body: readonly number[]): number | undefined {
  const clash = body.find((cell) => {
    const code = codes[cell];
    codes[cell] |= SEEN;
    return code === WALL || code >= SEEN;
  });
  for (const cell of body) codes[cell] &= ~SEEN;
  return clash;
}

function overlap(cell: Point, name: string): DescError {
  const repeat = `${formatPoint(cell)} comes twice`;
  return new DescError('bad-argument', `${name} must have distinct cells, but ${repeat}`);
}
