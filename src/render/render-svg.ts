import type { PaddedGrid } from '../board/padded-grid.js';
import type { Point } from '../board/point.js';
import { checkLevel } from '../levels/check-level.js';
import type { LevelSource } from '../levels/level.js';
import {
  badArgument,
  checkOptions,
  checkString,
  isTypedArray,
  optional,
} from '../support/checks.js';
import * as layers from './layers.js';

/**
 * Draws a level as a self-contained SVG picture, in O(area). It reads on light and dark pages, and
 * without color vision. The markup may differ between releases.
 *
 * @example
 * ```js
 * import { distanceMap, findPath, parseLevel, renderSvg } from 'desc-sim';
 *
 * const level = parseLevel('S.#\n#.F');
 * const svg = renderSvg(level, {
 *   path: findPath(level.grid, level.start, level.finish),
 *   distances: distanceMap(level.grid, level.start),
 * });
 * console.log(svg.startsWith('<svg')); // true
 * ```
 *
 * @throws {@link DescError} `'out-of-bounds'` for a path off the grid; `'bad-argument'` for
 * distances of another grid's size.
 * @category Levels
 */
export function renderSvg(
  level: LevelSource,
  options?:
    | {
        /** Squares to join with a red line. */
        readonly path?: readonly Point[] | undefined;
        /** A {@link distanceMap}, drawn as shading: a picture of the search. */
        readonly distances?: Int32Array | undefined;
        /** A square's side in pixels. Default 24, or less to keep the picture within 1,024. */
        readonly squareSize?: number | undefined;
        /** The picture's name, for screen readers and tooltips. */
        readonly title?: string | undefined;
      }
    | undefined,
): string {
  const { grid, body, start, finish } = checkLevel(level);
  const { width, height } = grid;
  const given = checkOptions(options);
  const path = optional(given.path, 'path', (value, name) => grid.locateAll(value, name));
  const distances = optional(given.distances, 'distances', (value) => checkDistances(grid, value));
  const title = optional(given.title, 'title', checkString);
  const size =
    optional(given.squareSize, 'squareSize', checkSquareSize) ??
    Math.max(1, Math.min(24, Math.floor(1024 / Math.max(width, height))));

  const pointAt = (square: number): Point => grid.pointAt(square);

  const parts = [
    `<svg xmlns="http://www.w3.org/2000/svg" width="${width * size}" height="${height * size}"` +
      ` viewBox="-.5 -.5 ${width} ${height}" role="img"` +
      ' fill="none" stroke-linecap="round" stroke-linejoin="round">',
    title && `<title>${escapeText(title)}</title>`,
    layers.ground(grid),
    distances && layers.shading(grid, distances),
    layers.walls(grid),
    path && layers.path(path.map(pointAt)),
    layers.spam(grid),
    start !== undefined && layers.start(pointAt(start)),
    finish !== undefined && layers.finish(pointAt(finish)),
    body && layers.body(body.map(pointAt)),
    '</svg>',
  ];
  return parts.filter(Boolean).join('\n');
}

function checkDistances({ area }: PaddedGrid, value: unknown): Int32Array {
  if (!isTypedArray(value, 'Int32Array')) throw badArgument('distances', 'an Int32Array', value);
  if (value.length !== area)
    throw badArgument('distances.length', `the area, ${area}`, value.length);
  return value;
}

function checkSquareSize(value: unknown, name: string): number {
  if (typeof value === 'number' && value > 0 && value <= 1e6) return value;
  throw badArgument(name, 'a number above 0, and at most 1000000', value);
}

const ENTITIES: Readonly<Record<string, string>> = {
  '&': '&amp;',
  '<': '&lt;',
  '>': '&gt;',
  '"': '&quot;',
};

/** XML cannot hold most control characters or half a surrogate pair, even when escaped. */
function escapeText(text: string): string {
  return text
    .replace(/[&<>"]/g, (character) => ENTITIES[character])
    .replace(/[^\t\n\r -\ud7ff\ue000-\ufffd\u{10000}-\u{10ffff}]/gu, '\ufffd');
}
