import type { PaddedGrid, SquareIndex } from '../board/padded-grid.js';
import type { Point } from '../board/point.js';
import { checkLevel } from '../levels/check-level.js';
import type { LevelSource } from '../levels/level.js';
import type { Visit } from '../search/problem.js';
import { checkArray, checkOptions, optional } from '../support/checks.js';
import { drawGround, drawPath, drawPieces, drawWalls } from './layers.js';
import {
  type AnimationOptions,
  checkPath,
  checkPictureOptions,
  checkStepsPerSecond,
} from './options.js';
import { drawVisits } from './search-frames.js';
import { drawFrontier, drawShading } from './search-layers.js';
import { SvgWriter } from './svg-writer.js';
import { drawStillAndMoving, type Keyframe, Timeline } from './timeline.js';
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
}

/**
 * Draws a search as one looping SVG with no script, which plays in an `<img>`: the search spreads,
 * then the path shows. Each round of iterative deepening starts on a clean board. A viewer that
 * asks for reduced motion, or cannot animate, gets the finished search.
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
 * @param visits - All that a search gave to `onVisit`, in order.
 * @param options - The path, the speed, the size and a title.
 * @throws {@link DescError} `'out-of-bounds'` for a visit or a path off the grid; `'too-large'` at
 * the limits of {@link renderSvg}.
 * @category Pictures
 */
export function animateSearch(
  level: LevelSource,
  visits: readonly Visit<Point>[],
  options?: SearchAnimationOptions | undefined,
): string {
  const checked = checkLevel(level);
  const { grid } = checked;
  const { depths, frontier } = progressAfter(grid, checkArray(visits, 'visits'));
  const given = checkOptions(options);
  const path = checkPath(grid, given.path);
  const speed = optional(given.stepsPerSecond, 'stepsPerSecond', checkStepsPerSecond);
  const timeline = new Timeline(visits.length, speed, MOST_SECONDS);
  const svg = new SvgWriter(grid, checkPictureOptions(given));

  drawGround(svg, grid);
  drawWalls(svg, grid);
  drawStillAndMoving(
    svg,
    () => {
      drawShading(svg, grid, depths);
      drawFrontier(svg, grid, frontier);
      drawPath(svg, grid, path);
    },
    () => {
      drawVisits(svg, grid, visits, timeline);
      drawGrowingPath(svg, grid, path, visits.length, timeline);
    },
  );
  drawPieces(svg, checked);
  return svg.finish();
}

/** The path is one long dash, which slides in from the start once the search is over. */
function drawGrowingPath(
  svg: SvgWriter,
  grid: PaddedGrid,
  path: readonly SquareIndex[],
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
  svg.group(`stroke-dasharray="${dash}"`, () => {
    svg.add(timeline.show(from));
    svg.add(timeline.glide('stroke-dashoffset', offsets));
    drawPath(svg, grid, path);
  });
}
