import { DescError } from '../support/errors.js';
import type { Layout } from './layout.js';
import { formatPoint } from './point.js';
import { EMPTY, SPAM, WALL } from './square.js';
import type { Terrain } from './terrain.js';

/** The squares that the DESC covers when a level begins, front first. */
export function startingBody({ terrain, body, start }: Layout): readonly number[] {
  if (body !== undefined) return body;
  return start === undefined ? firstOpenPair(terrain) : bodyAtStart(terrain, start);
}

function bodyAtStart(terrain: Terrain, start: number): number[] {
  const neighbors = terrain.steps.map((step) => start + step);
  const back =
    neighbors.find((index) => terrain.squareAt(index) === EMPTY) ??
    neighbors.find((index) => terrain.squareAt(index) === SPAM);
  if (back === undefined || terrain.codes[start] === WALL) {
    const place = formatPoint(terrain.pointAt(start));
    throw new DescError(
      'bad-level',
      `the DESC needs an open start with an open square beside it, but ${place} is a wall or walled in`,
    );
  }
  return [start, back];
}

function firstOpenPair({ codes, stride }: Terrain): number[] {
  for (let index = stride; index < codes.length - stride; index++) {
    if (codes[index] !== WALL && codes[index + 1] !== WALL) return [index + 1, index];
  }
  throw new DescError(
    'bad-level',
    'the DESC needs a body, a start, or two open squares side by side, but the level has none',
  );
}
