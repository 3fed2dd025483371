import type { PaddedGrid, SquareIndex } from '../board/padded-grid.js';
import type { Point } from '../board/point.js';
import { checkLevel } from '../levels/check-level.js';
import type { LevelSource } from '../levels/level.js';
import { checkArray, checkOptions, optional } from '../support/checks.js';
import { captionRows, drawLimit } from './caption.js';
import { drawLabeledPath, drawLabels, drawPassingLabels, drawStations } from './label-layers.js';
import { checkLabels, type Labels, labelSpansOf, labelsOf } from './labels.js';
import { drawGround, drawPath, drawPieces, drawWalls } from './layers.js';
import {
  type AnimationOptions,
  checkPath,
  checkPictureOptions,
  checkStepsPerSecond,
  PICTURE_OPTIONS,
} from './options.js';
import type { RenderOptions } from './render-svg.js';
import { drawVisits, visitsPerFrame } from './search-frames.js';
import { drawFrontier, drawShading } from './search-layers.js';
import { SvgWriter } from './svg-writer.js';
import { drawTerrain } from './terrain.js';
import { drawAnimation, drawStillAndMoving, type Keyframe, Timeline } from './timeline.js';
import { progressAfter } from './visits.js';

const MOST_SECONDS = 12;
const SECONDS_FOR_PATH = 0.75;

/**
 * Options for {@link animateSearch}.
 *
 * @category Pictures
 */
export interface SearchAnimationOptions extends AnimationOptions {
  /** Squares to join with a red line, once the search is over. */
  readonly path?: readonly Point[] | undefined;
  /** As for {@link renderSvg}. A label that comes from a visit appears when that visit is shown. */
  readonly labels?: RenderOptions['labels'];
  /** As for {@link renderSvg}. */
  readonly terrain?: RenderOptions['terrain'];
}

/**
 * Draws a search as one looping SVG. It has no script, so it plays in an `<img>`. The search
 * spreads, and then the path shows. Each round of iterative deepening starts on a clean board, with
 * its depth limit written below.
 *
 * A viewer that asks for reduced motion, or cannot animate, gets a still picture of the finished
 * search.
 *
 * @example
 * ```js
 * import { animateSearch, breadthFirstSearch, pathProblem, randomMaze } from 'desc-sim';
 *
 * const maze = randomMaze();
 * const visits = new Array();
 * const problem = pathProblem(maze.grid, maze.start, maze.finish);
 * const result = breadthFirstSearch(problem, { onVisit: (visit) => visits.push(visit) });
 * const path = result.outcome === 'found' ? result.path : undefined;
 * console.log(animateSearch(maze, visits, { path }).length < 200_000); // true
 * ```
 *
 * @param level - The level that was searched.
 * @param visits - All that a search gave to `onVisit`, or the points that it visited, in order.
 * @param options - The path, labels, terrain, the speed, the size and a title.
 * @throws {@link DescError} `'out-of-bounds'` for a visit or a path off the grid; `'too-large'` at
 * the limits of {@link renderSvg}.
 * @category Pictures
 */
export function animateSearch(
  level: LevelSource,
  visits: NonNullable<RenderOptions['visits']>,
  options?: SearchAnimationOptions | undefined,
): string {
  const checked = checkLevel(level);
  const { grid } = checked;
  const { shades, frontier, limit } = progressAfter(grid, checkArray(visits, 'visits'));
  const given = checkOptions(options, PICTURE_OPTIONS);
  const path = checkPath(grid, given.path);
  const labeling = checkLabels(given.labels);
  const labels = labelsOf(grid, labeling, visits);
  const speed = optional(given.stepsPerSecond, 'stepsPerSecond', checkStepsPerSecond);
  const timeline = new Timeline(visits.length, speed, MOST_SECONDS);
  const rowsBelow = limit === undefined ? 0 : captionRows(grid);
  const svg = new SvgWriter(grid, checkPictureOptions(given), rowsBelow);

  drawGround(svg, grid);
  drawWalls(svg, grid);
  drawAnimation(svg, timeline, () => {
    drawStillAndMoving(
      svg,
      () => {
        drawShading(svg, grid, shades);
        drawFrontier(svg, grid, frontier);
        drawLimit(svg, grid, limit);
      },
      () => drawVisits(svg, grid, visits, timeline),
    );
    drawTerrain(svg, grid, given.terrain);
    drawStillAndMoving(
      svg,
      () => drawLabeledPath(svg, grid, path, labels),
      () => drawGrowingPath(svg, grid, path, labels, visits.length, timeline),
    );
    drawPieces(svg, checked);
    if (labeling === false || typeof labeling === 'function') {
      drawLabels(svg, checked, labels); // These never change.
    } else {
      const spans = labelSpansOf(grid, labeling, visits, visitsPerFrame(visits, timeline));
      drawStillAndMoving(
        svg,
        () => drawLabels(svg, checked, labels),
        () => drawPassingLabels(svg, checked, spans, timeline),
      );
    }
  });
  return svg.finish();
}

/** The path is one long dash, which slides in from the start once the search is over. */
function drawGrowingPath(
  svg: SvgWriter,
  grid: PaddedGrid,
  path: readonly SquareIndex[],
  labels: Labels,
  from: number,
  timeline: Timeline,
): void {
  // A diagonal step is 1.41 long.
  const dash = Math.ceil(1.5 * path.length);
  const done = from + SECONDS_FOR_PATH * timeline.stepsPerSecond;
  const offsets: Keyframe[] = [
    [0, dash],
    [from, dash],
    [done, 0],
  ];
  svg.group('', () => {
    svg.add(timeline.show(from));
    svg.group(`stroke-dasharray="${dash}"`, () => {
      svg.add(timeline.glide('stroke-dashoffset', offsets));
      drawPath(svg, grid, path);
    });
    drawStations(svg, grid, path, labels);
  });
}
