import type { PaddedGrid } from '../board/padded-grid.js';
import type { Point } from '../board/point.js';
import { checkLevel } from '../levels/check-level.js';
import type { LevelSource } from '../levels/level.js';
import type { Visit } from '../search/problem.js';
import {
  badArgument,
  checkArray,
  checkBoolean,
  checkOptions,
  isTypedArray,
  optional,
} from '../support/checks.js';
import { drawGround, drawPath, drawPieces, drawWalls } from './layers.js';
import { checkPath, checkPictureOptions } from './options.js';
import { drawFrontier, drawLabels, drawShading } from './search-layers.js';
import { SvgWriter } from './svg-writer.js';
import { progressAfter } from './visits.js';

/**
 * Options for {@link renderSvg}.
 *
 * @category Pictures
 */
export interface RenderOptions {
  /** Squares to join with a red line. */
  readonly path?: readonly Point[] | undefined;
  /** A {@link distanceMap}, drawn as shading: deeper blue is farther. */
  readonly distances?: Int32Array | undefined;
  /**
   * A search so far. Visited squares are shaded by depth, in colors that do not shift as more
   * visits are given, and the frontier has amber tiles. Of iterative deepening, it shows the last
   * round.
   */
  readonly visits?: readonly Visit<Point>[] | undefined;
  /** Writes each shaded square's depth or distance on it. Default false. */
  readonly labels?: boolean | undefined;
  /** A square's side in pixels. Default 24, or less to keep the picture within 1,024. */
  readonly squareSize?: number | undefined;
  /** The picture's name, for screen readers and tooltips. */
  readonly title?: string | undefined;
}

/**
 * Draws a level as a self-contained SVG picture, in O(area). It reads on light and dark pages, and
 * without color vision. The markup may differ between releases.
 *
 * @example
 * ```js
 * import { distanceMap, findPath, randomMaze, renderSvg } from 'desc-sim';
 *
 * const level = randomMaze({ width: 11, height: 7 });
 * const svg = renderSvg(level, {
 *   path: findPath(level.grid, level.start, level.finish),
 *   distances: distanceMap(level.grid, level.start),
 *   labels: true,
 * });
 * console.log(svg.startsWith('<svg')); // true
 * ```
 *
 * @throws {@link DescError} `'out-of-bounds'` for a path or a visit off the grid; `'bad-argument'`
 * for distances of another grid's size; `'too-large'` past 2²⁴ points of path, 2²² squares visited
 * and added, 2²⁰ labels, or 350 MB of text.
 * @category Pictures
 */
export function renderSvg(level: LevelSource, options?: RenderOptions | undefined): string {
  const checked = checkLevel(level);
  const { grid } = checked;
  const given = checkOptions(options);
  const path = checkPath(grid, given.path);
  const distances = optional(given.distances, 'distances', (value) => checkDistances(grid, value));
  const visits = optional(given.visits, 'visits', checkArray);
  const labels = optional(given.labels, 'labels', checkBoolean);
  const svg = new SvgWriter(grid, checkPictureOptions(given));

  const progress = visits && progressAfter(grid, visits);
  // Where both are given, a square that has not been visited shows its distance.
  const depths =
    progress?.depths.map((depth, at) => (depth < 0 && distances ? distances[at] : depth)) ??
    distances;

  drawGround(svg, grid);
  if (depths) drawShading(svg, grid, depths);
  drawWalls(svg, grid);
  if (progress) drawFrontier(svg, grid, progress.frontier);
  drawPath(svg, grid, path);
  if (depths && labels) drawLabels(svg, grid, depths);
  drawPieces(svg, checked);
  return svg.finish();
}

function checkDistances({ area }: PaddedGrid, value: unknown): Int32Array {
  if (!isTypedArray(value, 'Int32Array')) throw badArgument('distances', 'an Int32Array', value);
  if (value.length !== area)
    throw badArgument('distances.length', `the area, ${area}`, value.length);
  return value;
}
