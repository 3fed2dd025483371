import type { PaddedGrid } from '../board/padded-grid.js';
import type { Point } from '../board/point.js';
import { checkLevel } from '../levels/check-level.js';
import type { LevelSource } from '../levels/level.js';
import type { Visit } from '../search/problem.js';
import {
  badArgument,
  checkArray,
  checkOptions,
  isTypedArray,
  optional,
} from '../support/checks.js';
import { drawLabeledPath, drawLabels } from './label-layers.js';
import { checkLabels, labelsOf } from './labels.js';
import { drawGround, drawPieces, drawWalls } from './layers.js';
import { checkPath, checkPictureOptions, PICTURE_OPTIONS } from './options.js';
import { drawFrontier, drawShading, shadeOf, UNSHADED } from './search-layers.js';
import { SvgWriter } from './svg-writer.js';
import { drawTerrain } from './terrain.js';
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
   * A search so far: the visits that it gave to `onVisit`. Visited squares are shaded by depth, and
   * the frontier has amber tiles. A square keeps its shade as more visits are given. For iterative
   * deepening, only the last round is shown.
   *
   * A visit needs only its `state`, and may even be a bare point. A visit with no depth is shaded
   * and labeled by its place in the list, counting from 1.
   */
  readonly visits?:
    | readonly (Point | (Partial<Visit<Point>> & Pick<Visit<Point>, 'state'>))[]
    | undefined;
  /**
   * What to write on the squares. Default false.
   *
   * - `true`: each shaded square's depth or distance.
   * - `'cost'`, `'estimate'` or `'total'`: g, h or f = g + h, on the frontier too. The visits must
   *   come from a search with `measure`.
   * - A function: whatever it gives, as plain text. It is asked about every square but the walls.
   */
  readonly labels?:
    | boolean
    | 'cost'
    | 'estimate'
    | 'total'
    | ((point: Point) => string | number | undefined)
    | undefined;
  /**
   * Gives the cost of entering a square: 0 or more. The cheapest squares are drawn smooth. Squares
   * that cost more get up to four wavy lines.
   */
  readonly terrain?: ((point: Point) => number) | undefined;
  /**
   * A square's side in pixels. The default is 24. On a large grid it shrinks, as far as 1, to keep
   * the grid within 1,024 pixels.
   */
  readonly squareSize?: number | undefined;
  /** The picture's name, for screen readers and tooltips. */
  readonly title?: string | undefined;
}

/**
 * Draws a level as a self-contained SVG picture, in O(area). The picture is clear on light and dark
 * pages, and to a color-blind reader. The markup may differ between releases.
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
 * @throws {@link DescError} `'out-of-bounds'` for a path or a visit off the grid. `'bad-argument'`
 * for distances from a grid of another size, or for a label that the visits do not have.
 * `'too-large'` past any of these: 2²⁴ points of path, 2²² squares visited and added, 2²⁰ labels,
 * 2²⁴ characters of labels, or 350 MB of text.
 * @category Pictures
 */
export function renderSvg(level: LevelSource, options?: RenderOptions | undefined): string {
  const checked = checkLevel(level);
  const { grid } = checked;
  const given = checkOptions(options, PICTURE_OPTIONS);
  const path = checkPath(grid, given.path);
  const distances = optional(given.distances, 'distances', (value) => checkDistances(grid, value));
  const visits = optional(given.visits, 'visits', checkArray);
  const labels = labelsOf(grid, checkLabels(given.labels), visits, distances);
  const svg = new SvgWriter(grid, checkPictureOptions(given));

  const { shades, frontier } = progressAfter(grid, visits ?? []);
  // A square with a visit is shaded by that visit. Any other square is shaded by its distance.
  distances?.forEach((distance, at) => {
    if (distance >= 0 && shades[at] === UNSHADED) shades[at] = shadeOf(grid, distance);
  });

  drawGround(svg, grid);
  drawShading(svg, grid, shades);
  drawWalls(svg, grid);
  drawFrontier(svg, grid, frontier);
  drawTerrain(svg, grid, given.terrain);
  drawLabeledPath(svg, grid, path, labels);
  drawPieces(svg, checked);
  drawLabels(svg, checked, labels);
  return svg.finish();
}

function checkDistances({ area }: PaddedGrid, value: unknown): Int32Array {
  if (!isTypedArray(value, 'Int32Array')) throw badArgument('distances', 'an Int32Array', value);
  if (value.length !== area)
    throw badArgument('distances.length', `the area, ${area}`, value.length);
  return value;
}
